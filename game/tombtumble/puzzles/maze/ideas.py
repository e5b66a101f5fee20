"""What a chamber can turn on."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from tombtumble.core.model import DIRECTIONS, Turn, beside
from tombtumble.core.solid import Solid
from tombtumble.core.solver.ideas import Idea
from tombtumble.puzzles.maze import without
from tombtumble.puzzles.maze.level import Maze
from tombtumble.puzzles.maze.pieces import GATE, KEY, MONSTER_LETTERS, MONSTERS, WAIT
from tombtumble.puzzles.maze.rules import Figure, MazeBeat, clear_of, squares_under, ways_closer
from tombtumble.puzzles.maze.tables import monsters_left, stones_of
from tombtumble.puzzles.maze.without import Untabulated


def _monsters(turn: Turn) -> Iterator[Figure]:
    """Each monster in each beat."""
    return (figure for beat in turn.beats for figure in beat.figures[1:])


def _steps(turn: Turn) -> Iterator[Figure]:
    return (monster for monster in _monsters(turn) if monster.end != monster.start)


def fight(maze: Maze, turn: Turn) -> bool:
    return any(not figure.survives for beat in turn.beats[1:] for figure in beat.figures)


def shut(maze: Maze, turn: Turn) -> bool:
    return bool(turn.beats[0].gates_were_open and not turn.beats[-1].gates_open and maze.gates())


def monster_key(maze: Maze, turn: Turn) -> bool:
    return any(maze.piece(step.end) == KEY.letter for step in _steps(turn))


def wait(maze: Maze, turn: Turn) -> bool:
    return turn.move == WAIT


def let_through(maze: Maze, turn: Turn) -> bool:
    return any(
        beside(step.start, way) == step.end and maze.side(step.start, way) == GATE.letter
        for step in _steps(turn)
        for way in DIRECTIONS
    )


def shield(maze: Maze, turn: Turn) -> bool:
    return any(
        maze.side(monster.start, way) == GATE.letter and not beat.gates_were_open
        for beat in turn.beats
        for monster in beat.figures[1:]
        for way in monster.barred
    )


def evict(maze: Maze, turn: Turn) -> bool:
    way_out = maze.exit
    return way_out is not None and any(step.start == way_out[0] for step in _steps(turn))


def monster_trap(maze: Maze, turn: Turn) -> bool:
    return any(maze.has_trap(step.end) for step in _steps(turn))


def close_call(maze: Maze, turn: Turn) -> bool:
    explorer, *monsters = turn.beats[-1].figures
    gates_open = turn.beats[-1].gates_open
    ways = (way for way in DIRECTIONS if maze.is_open(explorer.end, way, gates_open))
    exposed = [beside(explorer.end, way) for way in ways]
    return any(monster.end in exposed for monster in monsters)


def key(maze: Maze, turn: Turn) -> bool:
    return turn.move != WAIT and maze.piece(turn.player[0]) == KEY.letter


def snare(maze: Maze, turn: Turn) -> bool:
    moved = {step.end for step in _steps(turn)}
    return any(each.survives and each.end not in moved for each in turn.beats[-1].figures[1:])


def crush(maze: Maze, turn: Turn) -> bool:
    return any(not figure.survives for figure in turn.beats[0].figures)


def stone_key(maze: Maze, turn: Turn) -> bool:
    push = turn.beats[0].push
    return bool(push and push.weighs_on and maze.piece(push.weighs_on) == KEY.letter)


def stone_trap(maze: Maze, turn: Turn) -> bool:
    push = turn.beats[0].push
    return bool(push) and any(map(maze.has_trap, push.end.squares()))


def _stones_met(maze: Maze, beat: MazeBeat, monster: Figure) -> set[Solid]:
    """Only where the way would be open without them."""
    start = monster.start
    ways = (way for way in monster.barred if maze.is_open(start, way, beat.gates_were_open))
    ahead = {beside(start, way) for way in ways}
    return {stone for stone in beat.stones if not ahead.isdisjoint(stone.squares())}


def _hindered(maze: Maze, turn: Turn) -> Iterator[tuple[Figure, set[Solid]]]:
    """Each monster that meets a stone in a beat, with the stones that it meets."""
    for beat in turn.beats[1:] if turn.beats[0].stones else ():
        for monster in beat.figures[1:]:
            if monster.barred and (stones := _stones_met(maze, beat, monster)):
                yield monster, stones


def cover(maze: Maze, turn: Turn) -> bool:
    return any(_hindered(maze, turn))


def wedge(maze: Maze, turn: Turn) -> bool:
    return any(len(stones) > 1 for _, stones in _hindered(maze, turn))


def pen(maze: Maze, turn: Turn) -> bool:
    push = turn.beats[0].push
    return bool(push) and any(
        monster.end == monster.start and push.end not in stones
        for monster, stones in _hindered(maze, turn)
    )


def release(maze: Maze, turn: Turn) -> bool:
    """Before the push the monster had no step towards the explorer, and that stone was why."""
    first: MazeBeat = turn.beats[0]
    if not (push := first.push):
        return False
    explorer, *monsters = first.figures
    before = first._replace(stones=(push.start, *set(first.stones) - {push.end}))
    moved = {step.start for step in _steps(turn)}
    for monster in (each for each in monsters if each.start in moved):
        kind = MONSTERS[MONSTER_LETTERS.index(monster.piece)]
        ways = ways_closer(kind, monster.start, explorer.start)
        free = clear_of(squares_under(before.stones), monster.start, ways)
        is_stuck = not any(maze.is_open(monster.start, way, first.gates_were_open) for way in free)
        if is_stuck and push.start in _stones_met(maze, before, monster._replace(barred=ways)):
            return True
    return False


TWO_STONE_IDEAS = (
    Idea(
        "wedge",
        wedge,
        "both stones stop one monster",
        "A monster walks round one stone. It cannot walk round two.",
        partial(Untabulated, without.NoCover),
    ),
    Idea(
        "pen",
        pen,
        "one stone holds a monster while the other is pushed",
        "Leave one stone on guard, and you are free to move the other.",
        partial(Untabulated, without.NoCover),
        changes=stones_of,
    ),
)
STONE_IDEAS = (
    Idea(
        "crush",
        crush,
        "a stone destroys a monster",
        "Mind where a stone will stand up.",
        partial(Untabulated, without.NoCrushing),
        changes=monsters_left,
    ),
    Idea(
        "stone-key",
        stone_key,
        "a stone stands on a key",
        "A stone is heavy enough for a key.",
        partial(Untabulated, without.NoStoneKeys),
        changes=stones_of,
    ),
    Idea(
        "release",
        release,
        "a push frees a monster that the stone held",
        "What a stone holds, you will have to let out again.",
        changes=stones_of,
    ),
    Idea(
        "stone-trap",
        stone_trap,
        "a stone lies on a trap",
        "A trap bears a stone, so long as it lies down.",
        changes=stones_of,
    ),
    Idea(
        "cover",
        cover,
        "a stone stops a monster",
        "A stone is a wall that you can move.",
        partial(Untabulated, without.NoCover),
    ),
)
CHASE_IDEAS = (
    Idea(
        "fight",
        fight,
        "one monster destroys another",
        "Two of them will have to meet.",
        partial(Untabulated, without.NoFights),
        changes=monsters_left,
    ),
    Idea(
        "shut",
        shut,
        "open gates close",
        "An open gate is not always what you want.",
        partial(Untabulated, without.NoClosing),
    ),
    Idea(
        "monster-key",
        monster_key,
        "a monster steps on a key",
        "Keys turn for other feet too.",
        partial(Untabulated, without.NoMonsterKeys),
    ),
    Idea("wait", wait, "the explorer waits", "There is a moment for standing still."),
    Idea(
        "let-through",
        let_through,
        "a monster passes through a gate",
        "You are not the only one who has to pass a gate.",
        partial(Untabulated, without.NoLettingThrough),
    ),
    Idea(
        "shield",
        shield,
        "a closed gate stops a monster",
        "A closed gate is a wall to them too.",
        partial(Untabulated, without.NoShield),
    ),
    Idea(
        "evict",
        evict,
        "a monster leaves the exit square",
        "One of them must be drawn away from the stairs.",
    ),
    Idea(
        "monster-trap", monster_trap, "a monster steps on a trap", "They can go where you cannot."
    ),
    Idea(
        "close-call",
        close_call,
        "a monster ends one open step from the explorer",
        "You will have to let one come within a step of you.",
    ),
    Idea(
        "key",
        key,
        "the explorer steps on a key",
        "You will have to turn a key yourself.",
        partial(Untabulated, without.NoExplorerKeys),
    ),
    Idea(
        "snare",
        snare,
        "a monster is stuck for the whole turn",
        "They never walk round a wall. Find the one that will hold them.",
    ),
)
IDEAS = TWO_STONE_IDEAS + STONE_IDEAS + CHASE_IDEAS  # the most telling first
