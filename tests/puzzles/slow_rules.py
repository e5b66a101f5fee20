"""A second, slow reading of docs/rules.md, straight from a level's text. It shares no code.

Each function gives a move's result: "refused", "lost", "won", or the next state.
"""

STEPS = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1), "W": (0, 0)}


def start_of(plan):
    if plan.puzzle == "maze":
        monsters = frozenset((plan.piece(s), s) for s in plan.find("MRSZ"))
        stones = frozenset(frozenset([square]) for square in plan.find("B"))
        return plan.find("E")[0], False, monsters, stones, frozenset(plan.find("O"))
    shut = frozenset(letter for letter, barrier in plan.barriers.items() if not barrier.open)
    return (tuple(plan.find("S")),), False, shut


def result_of(plan, state, move):
    return (maze_turn if plan.puzzle == "maze" else block_move)(plan, state, move)


def maze_turn(maze, state, move):
    you, gates, monsters, stones, sockets = state

    def passable(square, down, right, through_gates=True):
        row, column = square[0] + down, square[1] + right
        between = maze.rows[2 * square[0] + 1 + down][2 * square[1] + 1 + right]
        inside = 0 <= row < maze.size and 0 <= column < maze.size
        return inside and (between == " " or (between == "G" and gates and through_gates))

    if move != "W":
        down, right = STEPS[move]
        if not passable(you, down, right):
            return "refused"
        you = you[0] + down, you[1] + right
        for stone in [stone for stone in stones if you in stone]:
            stones -= {stone}
            ahead = {(row + down, column + right) for row, column in stone}
            if not all(passable(square, down, right) for square in stone):
                return "refused"
            if len(stone) == 1:
                ahead.add((you[0] + 2 * down, you[1] + 2 * right))
            stone = frozenset(ahead - stone)
            if any(stone & other for other in stones):
                return "refused"
            stones |= {stone}
            if len(stone) == 2:
                one, two = sorted(stone, key=lambda at: abs(at[0] - you[0]) + abs(at[1] - you[1]))
                flat = passable(one, two[0] - one[0], two[1] - one[1], through_gates=False)
                if not flat or any(square in stone for _, square in monsters):
                    return "refused"
            else:
                (foot,) = stone
                monsters = frozenset(each for each in monsters if each[1] != foot)
                gates ^= maze.piece(foot) == "K"
                if foot in sockets:
                    stones, sockets = stones - {stone}, sockets - stone
                if foot in maze.traps:
                    return "lost"
        if you in maze.traps or you in [square for _, square in monsters]:
            return "lost"
        gates ^= maze.piece(you) == "K"
    for movers in ("SZ", "MR", "MR"):
        moved, toggles = [], 0
        for kind, (row, column) in monsters:
            down, right = (you[0] > row) - (you[0] < row), (you[1] > column) - (you[1] < column)
            tries = [(0, right), (down, 0)] if kind in "MS" else [(down, 0), (0, right)]
            for step in tries if kind in movers else []:
                free = all((row + step[0], column + step[1]) not in stone for stone in stones)
                if step != (0, 0) and free and passable((row, column), *step):
                    row, column = row + step[0], column + step[1]
                    toggles += maze.piece((row, column)) == "K"
                    break
            moved.append((kind, (row, column)))
        if you in [square for _, square in moved]:
            return "lost"
        gates ^= toggles % 2 == 1
        monsters = frozenset(
            (min((kind for kind, at in moved if at == square), key="MRSZ".index), square)
            for _, square in moved
        )
    won = you == maze.exit[0] and not sockets
    return "won" if won else (you, gates, monsters, stones, sockets)


def block_move(stage, state, move):
    (squares, *other), split, shut = state
    if move == "X":
        return ((*other, squares), split, shut) if split else "refused"

    def ground(square):
        if not (0 <= square[0] < stage.shape[0] and 0 <= square[1] < stage.shape[1]):
            return "outside"
        mark = stage.rows[square[0]][square[1]]
        return {"wall": "#", "bridge": "_"}[stage.barriers[mark].kind] if mark in shut else mark

    down, right = STEPS[move]
    ahead = [(row + down, column + right) for row, column in squares]
    if len(squares) == 1 and not split:
        ((row, column),) = squares
        ahead = [(row + n * down, column + n * right) for n in range(1, stage.length + 1)]
    squares = tuple(sorted(set(ahead) - set(squares)))
    upright, under = len(squares) == 1 and not split, [ground(square) for square in squares]
    if "#" in under or ("outside" in under and "_" not in under):
        return "refused"
    if "_" in under or (upright and under == ["^"]):
        return "lost"
    if upright and under == ["G"]:
        return "won"
    parts = (squares, *other)
    for switch in (stage.switches[mark] for mark in under if mark in stage.switches):
        if switch.kind == "splits" and upright:
            parts, split = tuple((target,) for target in switch.targets), True
        for verb, letter in switch.effects if upright or switch.kind == "soft" else ():
            closes = verb == "closes" or (verb == "toggles" and letter not in shut)
            shut = shut | {letter} if closes else shut - {letter}
    if any(ground(square) in "#_" for part in parts for square in part):
        return "lost"
    if split:
        (one,), (two,) = parts
        if abs(one[0] - two[0]) + abs(one[1] - two[1]) == 1:
            parts, split = (tuple(sorted((one, two))),), False
    return parts, split, shut
