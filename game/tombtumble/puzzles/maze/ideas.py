"""What a chamber can turn on."""

from __future__ import annotations

from collections.abc import Iterator

from tombtumble.core.ideas import Idea
from tombtumble.core.model import DIRECTIONS, Turn, beside
from tombtumble.puzzles.maze.level import Maze
from tombtumble.puzzles.maze.pieces import GATE, KEY, WAIT
from tombtumble.puzzles.maze.rules import Figure


def _monsters(turn: Turn) -> Iterator[Figure]:
    """Each monster in each beat."""
    return (figure for beat in turn.beats for figure in beat.figures[1:])


def _steps(turn: Turn) -> Iterator[Figure]:
    return (monster for monster in _monsters(turn) if monster.end != monster.start)


def fight(maze: Maze, turn: Turn) -> bool:
    return any(not monster.survives for monster in _monsters(turn))


def shut(maze: Maze, turn: Turn) -> bool:
    return bool(turn.beats[0].gates_were_open and not turn.beats[-1].gates_open)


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
        maze.side(monster.start, way) == GATE.letter
        for monster in _monsters(turn)
        for way in monster.barred
    )


def evict(maze: Maze, turn: Turn) -> bool:
    way_out = maze.exit
    return way_out is not None and any(step.start == way_out[0] for step in _steps(turn))


def monster_trap(maze: Maze, turn: Turn) -> bool:
    return any(maze.has_trap(step.end) for step in _steps(turn))


def close_call(maze: Maze, turn: Turn) -> bool:
    explorer, *monsters = turn.beats[-1].figures
    passable = (" ", GATE.letter) if turn.beats[-1].gates_open else (" ",)
    ways = (way for way in DIRECTIONS if maze.side(explorer.end, way) in passable)
    exposed = [beside(explorer.end, way) for way in ways]
    return any(monster.end in exposed for monster in monsters)


def key(maze: Maze, turn: Turn) -> bool:
    return turn.move != WAIT and maze.piece(turn.player[0]) == KEY.letter


def snare(maze: Maze, turn: Turn) -> bool:
    moved = {step.end for step in _steps(turn)}
    return any(monster.end not in moved for monster in turn.beats[-1].figures[1:])


IDEAS = (  # the most telling first
    Idea("fight", fight, "a monster is destroyed", "Two of them will have to meet."),
    Idea("shut", shut, "open gates close", "An open gate is not always what you want."),
    Idea("monster-key", monster_key, "a monster steps on a key", "Keys turn for other feet too."),
    Idea("wait", wait, "the explorer waits", "There is a moment for standing still."),
    Idea(
        "let-through",
        let_through,
        "a monster passes through a gate",
        "You are not the only one who has to pass a gate.",
    ),
    Idea("shield", shield, "a closed gate stops a monster", "A closed gate is a wall to them too."),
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
    Idea("key", key, "the explorer steps on a key", "You will have to turn a key yourself."),
    Idea(
        "snare",
        snare,
        "a monster is stuck for the whole turn",
        "They never walk round a wall. Find the one that will hold them.",
    ),
)
