"""Chambers with the stone: nearly bare, since the stone is the maze."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import groupby
from random import Random

from tombtumble.core.model import WON, Outcome, Rules, Square, State, Turn
from tombtumble.core.solver.search import search_from, solve
from tombtumble.puzzles.maze.generator import MazeSketch, MazeStyle, tweak
from tombtumble.puzzles.maze.level import Maze, TextSpot, spot_of, wall_at
from tombtumble.puzzles.maze.pieces import MONSTER_LETTERS, PIECES, SOCKET
from tombtumble.puzzles.maze.rules import MazeRules, Push
from tombtumble.puzzles.maze.tables import MazeTables
from tools.expedition import chambers
from tools.expedition.briefs import Brief

STARTS = 25  # the best of them is annealed, as a poor start seldom recovers
WALL_COST = 1.2
MOST_STATES = 5_000
LONGEST_LULL = 4  # turns in which no monster moves
LONGEST_RUN = 6  # turns from the sinking to the stairs
RUN = 4  # the fewest turns after the last push, where the brief asks for a "run"


def first(brief: Brief, random: Random) -> Maze:
    while True:
        maze = chambers.first(brief, random)
        spots = walls(maze)
        for spot in random.sample(spots, max(0, len(spots) - brief.shape[0])):
            maze = maze.marked(spot, " ")
        if fitted := _fitted(maze, brief, random):
            return fitted


def changed(maze: Maze, brief: Brief, random: Random) -> Maze | None:
    edited = _edited(maze, brief, random)
    return _fitted(edited, brief, random) if edited and not random.randrange(4) else edited


def _fitted(maze: Maze, brief: Brief, random: Random) -> Maze | None:
    """Few chambers can be won by luck, so put the socket and the stairs where play can reach."""
    if len(maze.sockets) != 1:
        return maze
    least, most = brief.pars
    maze = maze.marked(spot_of(maze.sockets[0]), " ")
    stands, _ = _arrivals(maze, most - 1)
    far = [at for at, moves in stands.items() if moves >= least // 2 and maze.piece(at) == " "]
    if not far:
        return None
    socket = random.choice(far[-2:])
    maze = maze.marked(spot_of(socket), SOCKET.letter)
    _, walks = _arrivals(maze, min(most, stands[socket] + LONGEST_RUN))
    ends = [at for at in walks if {0, maze.size - 1}.intersection(at) and maze.piece(at) == " "]
    return MazeSketch(maze, MazeStyle("", 0)).ending_at(random.choice(ends)).plan if ends else None


def _edited(maze: Maze, brief: Brief, random: Random) -> Maze | None:
    """With so few walls, most changes to a side would do nothing, so pieces move more often."""
    if random.randrange(2):
        return chambers.changed(maze, brief, random)
    if random.randrange(3) == 0 and (spots := walls(maze)):
        return tweak(maze.marked(random.choice(spots), " "), random)
    start, end = random.choice(maze.find("".join(PIECES))), random.choice(maze.find(" "))
    if maze.exit and end == maze.exit[0]:
        return None
    return maze.marked(spot_of(start), " ").marked(spot_of(end), maze.piece(start))


def untidiness(maze: Maze, brief: Brief) -> float:
    count = len(walls(maze))
    return chambers.untidiness(maze, brief) + WALL_COST * (count + max(0, count - maze.size))


def dullness(maze: Maze, turns: list[Turn], reached: set[Square]) -> float:
    """A lull in the chase, or plain pushing after the last monster has gone."""
    if not maze.find(MONSTER_LETTERS):
        return 0
    lull = max(
        (len(list(run)) for still, run in groupby(chambers.stills(turns)) if still), default=0
    )
    alone = sum(len(turn.beats[0].figures) == 1 for turn in turns)
    return 2 * max(0, lull - LONGEST_LULL) + 2 * max(0, alone - LONGEST_LULL)


def faults(maze: Maze, brief: Brief, turns: list[Turn]) -> Iterator[bool]:
    """Each rules a chamber out."""
    wanted, made = brief.needs.split(), pushes(turns)
    yield len(made) < len(turns) // 4
    yield "run" in wanted and len(turns) - 1 - max(made, default=0) < RUN
    yield bool(maze.find(MONSTER_LETTERS)) and not monsters_divert(maze, turns)


def walls(maze: Maze) -> list[TextSpot]:
    inside = range(1, 2 * maze.size)
    return [(r, c) for r in inside for c in inside if maze.rows[r][c] == wall_at(r)]


def pushes(turns: list[Turn]) -> dict[int, Push]:
    """By the number of its turn."""
    return {number: push for number, turn in enumerate(turns) if (push := turn.beats[0].push)}


def monsters_divert(maze: Maze, turns: list[Turn]) -> bool:
    """Whether, with the monsters gone, no shortest win pushes the stones as these turns do."""
    for square in maze.find(MONSTER_LETTERS):
        maze = maze.marked(spot_of(square), " ")
    rules: Rules = maze.rules()
    wanted = tuple(pushes(turns).values())
    layer: set[tuple[State, tuple[Push, ...]]] = {
        (rules.opening.state, ())
    }  # each with the pushes that led to it
    for _ in range(solve(rules).answer or 0):
        steps = ((rules.play(at, move), made) for at, made in layer for move in rules.moves)
        onward = {
            (turn.state, (*made, *pushes([turn]).values()))
            for turn, made in steps
            if turn.outcome in (Outcome.PLAYING, Outcome.WON)
        }
        if (WON, wanted) in onward:
            return False
        layer = {(at, made) for at, made in onward if at != WON and wanted[: len(made)] == made}
    return True


def _arrivals(maze: Maze, deepest: int) -> tuple[dict[Square, int], dict[Square, int]]:
    """The fewest moves that stand a stone on each square, and that bring the explorer to each
    with the stairs open."""
    stairless = MazeRules(maze)
    stairless.exit = -1, -1
    rules = MazeTables(stairless)
    search = search_from(rules, rules.opening.state, MOST_STATES).finish()
    stands: dict[Square, int] = {}
    walks: dict[Square, int] = {}
    for moves, layer in enumerate(search.layers[1 : deepest + 1], 1):
        for explorer, _, _, stones, sockets in map(rules.position, layer):
            if not sockets:
                walks.setdefault(explorer, moves)
            for stone in stones:
                if stone.upright:
                    stands.setdefault(stone.squares()[0], moves)
    return stands, walks
