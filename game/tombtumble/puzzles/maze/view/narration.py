"""A chamber's turns and states in plain words. Every fact comes from the rules' beats."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import product

from tombtumble.core.model import WAYS, Outcome, Square, Turn, beside, spell_square
from tombtumble.core.solid import Solid
from tombtumble.core.terrain import from_one
from tombtumble.drawing.narrator import EXPLORE, LARGEST_TOLD, Fact, listed, located, spans
from tombtumble.puzzles.maze.level import Maze
from tombtumble.puzzles.maze.pieces import (
    EXPLORER,
    GATE,
    KEY,
    MONSTER_LETTERS,
    PIECES,
    SOCKET,
    STONE,
    TRAP,
    WAIT,
)
from tombtumble.puzzles.maze.rules import Figure, MazeBeat, Obstacle, Push
from tombtumble.puzzles.maze.terrain import MazeTerrain
from tombtumble.puzzles.maze.view.legend import picture

MOST_TOLD_APART = 2  # monsters in one beat; more are only counted
MOST_LISTED = 30  # pieces, when the whole board is told
ON_THE_EXIT = "The exit square, uncaught"
ON_THE_OPEN_EXIT = "The open stairs, uncaught"
GATES_OPEN = "An open gate"
A_FIGHT = "A monster destroyed"


class MazeNarrator:
    def __init__(self, maze: Maze) -> None:
        self._maze = maze
        self._gates = len(maze.gates())
        self._keys = maze.find(KEY.letter)
        self._stones, self._sockets = maze.stones, maze.sockets
        self._monsters = len(maze.find(MONSTER_LETTERS))

    def beats(self, turn: Turn) -> list[str]:
        first, *others = turn.beats
        return [self._explorers_beat(first), *map(self._monsters_beat, others)]

    def brief(self, turn: Turn) -> str:
        first, last = turn.beats[0], turn.beats[-1]
        explorer, *monsters = first.figures
        if turn.outcome is Outcome.REFUSED:
            return self._explorers_beat(first)
        step = f"{_way(explorer)} to {spell_square(explorer.end)}" if turn.move != WAIT else "wait"
        told = [f"push {step}", self._rest(first.push, first)] if first.push else [step]
        for monster, end in zip(monsters, _followed(monsters, [turn]), strict=True):
            stays = "stays at" if end == monster.start else "to"
            fate = f"{stays} {spell_square(end)}" if end else "destroyed"
            told.append(f"{_name(monster, first)} {fate}")
        if self._gates and last.gates_open != first.gates_were_open:
            told.append(self._what_gates_do(last._replace(gates_were_open=first.gates_were_open)))
        if first.sinks:
            told.append("one socket is still empty" if first.sockets else "the stairs open")
        return _sentences(told)

    def facts(self, way: Sequence[Turn]) -> list[Fact]:
        beat: MazeBeat = way[-1].beats[-1]
        monsters = [each for each in way[0].beats[-1].figures[1:] if each.survives]
        facts = [(EXPLORER.name, spell_square(beat.figures[0].end))]
        for monster, end in zip(monsters, _followed(monsters, way[1:]), strict=True):
            facts.append((PIECES[monster.piece].name, spell_square(end) if end else "gone"))
        if self._gates:
            facts.insert(1, (GATE.name, "open" if beat.gates_open else "shut"))
        elif self._keys:
            facts.insert(1, (KEY.name, "turned" if beat.gates_open else "not turned"))
        stones = _followed_stones(way)
        stones += [None] * (len(self._stones) - len(stones))
        filled = (f"sunk at {spell_square(at)}" for at in self._sockets if at not in beat.sockets)
        facts[1:1] = [(STONE.name, _lie(stone) if stone else next(filled)) for stone in stones]
        return [Fact(partial(picture, name), name, value) for name, value in facts]

    def square(self, state: Turn, square: Square) -> str:
        beat: MazeBeat = state.beats[-1]
        things = [name for name, at in self._things(beat) if at == square]
        sides = MazeTerrain(self._maze).sides(from_one(square))
        gate = "open gate" if beat.gates_open else "shut gate"
        told = [listed(things) or "floor"]
        for side, name in ("open", "open"), ("wall", "wall"), ("gate", gate), ("stairs", "stairs"):
            if ways := [WAYS[way] for way, each in sides.items() if each == side]:
                told.append(f"{name} {listed(ways)}")
        return _sentences(told)

    def board(self, state: Turn) -> str:
        maze, beat = self._maze, state.beats[-1]
        told = [f"A chamber of {maze.size} by {maze.size}."]
        told += [located(name, square, state) for name, square in self._things(beat)[:MOST_LISTED]]
        if maze.size**2 > LARGEST_TOLD or len(self._things(beat)) > MOST_LISTED:
            return " ".join([*told, EXPLORE])
        gate = "Open gate" if beat.gates_open else "Shut gate"
        for square, way in maze.gates():
            ends = map(spell_square, (square, beside(square, way)))
            told.append("{} between {} and {}.".format(gate, *ends))
        inner, across = range(maze.size - 1), range(maze.size)
        for line in inner:
            if walls := spans(n for n in across if maze.side((line, n), "D") == "-"):
                told.append(f"Wall below row {line + 1}, at column {walls}.")
        for line in inner:
            if walls := spans(n for n in across if maze.side((n, line), "R") == "|"):
                told.append(f"Wall right of column {line + 1}, at row {walls}.")
        return " ".join(told)

    def floor(self) -> list[Square]:
        squares = product(range(self._maze.size), range(self._maze.size))
        return [square for square in squares if not self._maze.has_trap(square)]

    def milestones(self) -> list[str]:
        destroyers = self._monsters - (not self._stones)
        possible = {GATES_OPEN: self._gates, A_FIGHT: destroyers > 0}
        win = ON_THE_OPEN_EXIT if self._sockets else ON_THE_EXIT
        places = *map(_on_the_key, self._keys), *map(_filled, self._sockets)
        return [win, *places, *filter(possible.get, possible)]

    def milestones_in(self, state: Turn) -> Iterator[str]:
        beat: MazeBeat = state.beats[-1]
        explorer, *monsters = beat.figures
        if explorer.end in self._keys:
            yield _on_the_key(explorer.end)
        yield from (_filled(square) for square in self._sockets if square not in beat.sockets)
        if beat.gates_open:
            yield GATES_OPEN
        if len(monsters) < self._monsters:
            yield A_FIGHT

    def _rest(self, push: Push, beat: MazeBeat) -> str:
        stone, where = self._name_of_stone(push.start), _lie(push.end)
        if beat.sinks:
            return f"{stone} sinks at {where}"
        if push.weighs_on in self._maze.traps:
            return f"{stone} falls through the trap at {where}"
        return f"{stone} {'stands' if push.end.upright else 'lies'} on {where}"

    def _name_of_stone(self, stone: Solid, word: str = "from") -> str:
        """Two are alike, so only their squares tell them apart."""
        return f"the stone {word} {_lie(stone)}" if len(self._stones) > 1 else "the stone"

    def _things(self, beat: MazeBeat) -> list[tuple[str, Square]]:
        maze = self._maze
        assert maze.exit
        you, *monsters = ((PIECES[x.piece].name, x.end) for x in beat.figures if x.survives)
        return [
            you,
            ("shut exit" if beat.sockets else "exit", maze.exit[0]),
            *monsters,
            *((_half_or_whole(each, at), at) for each in beat.stones for at in each.squares()),
            *((SOCKET.name, square) for square in beat.sockets),
            *((KEY.name, square) for square in self._keys),
            *((TRAP.name, square) for square in sorted(maze.traps)),
        ]

    def _explorers_beat(self, beat: MazeBeat) -> str:
        explorer, *monsters = beat.figures
        if beat.push and beat.push.obstacle:
            bar = self._obstacle(beat.push.obstacle, beat)
            return f"The explorer pushes {WAYS[explorer.barred]}, but the stone meets {bar}."
        if beat.push:
            return " ".join(self._push(beat.push, beat))
        if explorer.barred:
            bar = self._bars(explorer, beat)
            return f"The explorer tries {WAYS[explorer.barred]}, but meets {bar}."
        if explorer.end == explorer.start:
            return "The explorer waits."
        step = f"The explorer steps {_way(explorer)}"
        if self._maze.has_trap(explorer.end):
            return f"{step}, onto a trap."
        for monster in monsters:
            if monster.end == explorer.end:
                return f"{step}, straight into the {_name(monster, beat)}."
        if explorer.end in self._keys:
            return f"{step} onto the key, so {self._what_gates_do(beat)}."
        return f"{step}."

    def _obstacle(self, obstacle: Obstacle, beat: MazeBeat) -> str:
        if obstacle.side:
            return self._bar(obstacle.square, obstacle.side, beat._replace(stones=()))
        if obstacle.is_stone:
            return f"the other stone, at {spell_square(obstacle.square)}"
        monster = next(each for each in beat.figures if each.end == obstacle.square)
        return f"the {_name(monster, beat)}"

    def _push(self, push: Push, beat: MazeBeat) -> Iterator[str]:
        explorer, *monsters = beat.figures
        foot, traps = push.weighs_on, self._maze.traps
        effects = {
            "falls through the trap": foot in traps,
            "sinks into the socket, which opens the stairs": beat.sinks and not beat.sockets,
            "sinks into a socket, and leaves one to fill": beat.sinks and beat.sockets,
            "turns the key": foot in self._keys,
        }
        events = [f"crushes the {_name(each, beat)}" for each in monsters if not each.survives]
        events += filter(effects.get, effects)
        falls = "lies down" if push.start.upright else "rolls over"
        yield f"The explorer pushes {self._name_of_stone(push.start, 'on')} {_way(explorer)}."
        yield f"It {listed(events or ['stands up' if foot else falls])}."
        if explorer.end in traps:
            yield "The explorer steps onto a trap."
        elif explorer.end in self._keys:
            yield "The explorer steps onto a key."
        if traps.isdisjoint((foot, explorer.end)) and {foot, explorer.end} & {*self._keys}:
            yield f"So {self._what_gates_do(beat)}."

    def _monsters_beat(self, beat: MazeBeat) -> str:
        movers = [each for each in beat.figures[1:] if each.piece in beat.movers]
        events = [*self._keys_turned(beat, movers), *_fights(beat)]
        if len(movers) > MOST_TOLD_APART:
            free = sum(each.end != each.start for each in movers)
            count = {0: "none", len(movers): "all"}.get(free, free)
            steps = [f"Of the {len(movers)} {_plural(movers)}, {count} can step closer."]
        else:
            steps = [f"The {_name(each, beat)} {self._step(each, beat)}." for each in movers]
        return " ".join(steps + events if len(movers) == 1 else events or steps)

    def _step(self, monster: Figure, beat: MazeBeat) -> str:
        result = "stays" if monster.end == monster.start else f"goes {_way(monster)}"
        if not monster.barred:
            return result
        tried = listed([WAYS[way] for way in monster.barred])
        return f"tries {tried}, meets {self._bars(monster, beat)}, and {result}"

    def _bar(self, square: Square, way: str, beat: MazeBeat) -> str:
        is_open = self._maze.is_open(square, way, beat.gates_were_open)
        for stone in beat.stones if is_open else ():
            if beside(square, way) in stone.squares():
                return self._name_of_stone(stone, "on")
        gate = "an open gate" if is_open else "a shut gate"
        return {GATE.letter: gate, " ": "the edge"}.get(self._maze.side(square, way), "a wall")

    def _bars(self, figure: Figure, beat: MazeBeat) -> str:
        bars = [self._bar(figure.start, way, beat) for way in figure.barred]
        return f"{bars[0]} both ways" if bars[1:] == bars[:1] else listed(bars)

    def _keys_turned(self, beat: MazeBeat, movers: list[Figure]) -> Iterator[str]:
        turners = [each for each in movers if each.end != each.start and each.end in self._keys]
        key = "the key" if len({each.end for each in turners}) == 1 else "keys"
        if len(turners) == 1:
            who = "It" if len(movers) == 1 else f"The {_name(turners[0], beat)}"
            yield f"{who} enters {key}, so {self._what_gates_do(beat)}."
        elif turners:
            count = "Both" if len(turners) == len(movers) == 2 else len(turners)
            yield f"{count} {_plural(turners)} enter {key}, so {self._what_gates_do(beat)}."

    def _what_gates_do(self, beat: MazeBeat) -> str:
        if not self._gates:
            return "nothing happens: there is no gate"
        gates, s = ("the gate", "s") if self._gates == 1 else ("the gates", "")
        now = "open" if beat.gates_open else "shut"
        stays = beat.gates_open == beat.gates_were_open
        return f"{gates} stay{s} {now}" if stays else f"{gates} {now}{s}"


def _sentences(clauses: list[str]) -> str:
    return " ".join(f"{each[0].upper()}{each[1:]}." for each in clauses)


def _followed(monsters: Sequence[Figure], turns: Sequence[Turn]) -> list[Square | None]:
    """Where each is after the turns, or None if it is destroyed."""
    squares: list[Square | None] = [monster.end for monster in monsters]
    for beat in (beat for turn in turns for beat in turn.beats):
        ends = {each.start: each.end for each in beat.figures[1:] if each.survives}
        squares = [ends.get(square) for square in squares]
    return squares


def _followed_stones(way: Sequence[Turn]) -> list[Solid | None]:
    """Each keeps its place in the list, however they pass each other. None has sunk."""
    stones: list[Solid | None] = list(way[0].beats[-1].stones)
    for beat in (turn.beats[0] for turn in way[1:]):
        if push := beat.push:
            stones[stones.index(push.start)] = None if beat.sinks else push.rests
    return stones


def _fights(beat: MazeBeat) -> Iterator[str]:
    monsters = beat.figures[1:]
    for winner in (each for each in monsters if each.survives):
        losers = [each for each in monsters if not each.survives and each.end == winner.end]
        if not losers:
            continue
        where = spell_square(winner.end)
        if len(losers) > 1 or losers[0].piece == winner.piece:
            yield f"The {_plural([winner, *losers])} meet at {where}, and only one is left."
        else:
            winners_name, losers_name = (PIECES[each.piece].name for each in (winner, *losers))
            yield f"They meet at {where}: the {winners_name} destroys the {losers_name}."


def _name(monster: Figure, beat: MazeBeat) -> str:
    """As short as tells it from the others."""
    others = [each for each in beat.figures[1:] if each is not monster]
    if _family(monster) not in map(_family, others):
        return _family(monster)
    if monster.piece not in (each.piece for each in others):
        return PIECES[monster.piece].name
    return f"{_family(monster)} from {spell_square(monster.start)}"


def _family(monster: Figure) -> str:
    return PIECES[monster.piece].name.split()[-1]


def _plural(monsters: list[Figure]) -> str:
    family, *others = set(map(_family, monsters))
    return "monsters" if others else f"{family[:-1]}ies" if family.endswith("y") else f"{family}s"


def _way(figure: Figure) -> str:
    return next(word for way, word in WAYS.items() if beside(figure.start, way) == figure.end)


def _lie(stone: Solid) -> str:
    return " and ".join(map(spell_square, stone.squares()))


def _half_or_whole(stone: Solid, square: Square) -> str:
    """Two that touch may lie either way, so a lying one says which."""
    if stone.upright:
        return "upright stone"
    top_or_left = square == stone.squares()[0]
    halves = ("lower", "upper") if stone.rows > 1 else ("right", "left")
    return f"{halves[top_or_left]} half of a lying stone"


def _filled(socket: Square) -> str:
    return f"A stone in the socket at {spell_square(socket)}"


def _on_the_key(square: Square) -> str:
    return f"The key at {spell_square(square)}, uncaught"
