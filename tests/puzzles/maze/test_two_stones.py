import pickle
import subprocess
import sys
from itertools import product

import pytest
from driver import Driver
from hypothesis import given
from samples import CASES, ROOT, level_of, stone_mazes
from stone_chambers import drawn, maze_of, names, text_of, turn_of

import tombtumble
from tombtumble.core.model import WON, Outcome
from tombtumble.core.solid import Solid
from tombtumble.core.solver.search import Search
from tombtumble.puzzles.maze.ideas import IDEAS, release
from tombtumble.puzzles.maze.level import Maze
from tombtumble.puzzles.maze.rules import MazePosition, MazeRules
from tombtumble.puzzles.maze.view.board import MazeBoard
from tombtumble.puzzles.maze.view.narration import MazeNarrator
from tombtumble.searches import astar, heuristic

ROWS = "|E B     O|", "|  B     O|"
TWO_SOCKETS = maze_of(*ROWS)
BOTH_SUNK = "RRLLDRR"


def shown(maze, moves):
    return {idea.name for idea in IDEAS if idea.shown_by(maze, turn_of(maze, moves))}


def test_a_stone_is_refused_by_the_other_and_says_so():
    maze = maze_of("|E B   B  |")
    turn = turn_of(maze, "R")
    assert (turn.outcome, turn.cause) == (Outcome.REFUSED, "One stone never moves the other.")
    assert "meets the other stone, at 1,4" in MazeNarrator(maze).brief(turn)


def test_only_the_last_socket_opens_the_stairs():
    narrator, board = MazeNarrator(TWO_SOCKETS), MazeBoard(TWO_SOCKETS)
    first, last = turn_of(TWO_SOCKETS, "RR"), turn_of(TWO_SOCKETS, BOTH_SUNK)
    assert narrator.brief(first) == (
        "Push right to 1,3. The stone from 1,3 and 1,4 sinks at 1,5. One socket is still empty."
    )
    assert narrator.brief(last).endswith("sinks at 2,5. The stairs open.")
    assert ["grind" in dict(map(reversed, board.cues(x))) for x in (first, last)] == [False, True]
    assert "chevron.svg" not in names(drawn(TWO_SOCKETS, "RR"))
    assert {"chevron.svg", "socket-filled.svg"} <= names(drawn(TWO_SOCKETS, BOTH_SUNK))


def test_a_filled_socket_is_no_longer_a_piece():
    game = Driver().open(text_of(*ROWS)).move("RR").wait(2)
    sentences = [sentence for _, sentence in game.screen.board.inspectable()]
    assert [each[:13] for each in sentences] == ["Stone at 2,2.", "Socket at 2,5"]


def test_each_stone_keeps_its_column_in_a_search_however_they_pass():
    maze = maze_of("|    E    |", "|    B B  |")
    way = [turn_of(maze, moves) for moves in ("", "D")]
    assert [value for _, name, value in MazeNarrator(maze).facts(way) if name == "stone"] == [
        "3,3 and 4,3",
        "2,4",
    ]
    facts = MazeNarrator(TWO_SOCKETS).facts([turn_of(TWO_SOCKETS, "RR")])
    assert [value for _, name, value in facts if name == "stone"] == ["2,2", "sunk at 1,5"]


def test_the_ideas_of_two_stones():
    assert "wedge" in shown(maze_of("|M B      |", "|B   E    |"), "W")
    assert "wedge" not in shown(maze_of("|M B E    |", "|B        |"), "W")
    penned = maze_of("|M B      |", "|    E    |").marked((2, 1), "-").marked((5, 5), "B")
    assert shown(penned, "D") >= {"pen", "cover"}
    assert "pen" not in shown(penned, "W")


def test_a_push_releases_only_a_monster_that_had_no_other_way():
    def is_released(monster, walls):
        explorer, stone = (0, 2), Solid(1, 1, columns=2)
        maze = maze_of("|E B      |")
        for spot in walls:
            maze = maze.marked(spot, "-")
        position = MazePosition(explorer, False, ((monster, 2),), (stone,))
        rules = MazeRules(maze.marked((9, 9), "S"))
        return release(maze, rules.play(position, "D"))

    assert is_released((1, 0), walls=[(2, 1)])
    assert not is_released((1, 0), walls=[])


@given(stone_mazes())
def test_a_turn_that_shows_an_idea_changes_what_the_idea_says(text):
    maze = level_of(text).plan
    rules = maze.rules()
    search = Search(rules.opening.state, rules.expand, limit=60).finish()
    for state, move in product(search.came_from.keys() - {WON}, rules.moves):
        turn = rules.play(state, move)
        for idea in IDEAS if turn.outcome is Outcome.PLAYING else ():
            if idea.changes and idea.shown_by(maze, turn):
                assert idea.changes(state) != idea.changes(turn.state)


def test_from_python():
    (level,) = tombtumble.parse(text_of(*ROWS))
    state = pickle.loads(pickle.dumps(level.step(level.start, "R")[1]))
    described = pickle.loads(pickle.dumps(level)).describe(state)
    assert described.stones == (((1, 3), (1, 4)), ((2, 2),))
    assert described.stone == ((1, 3), (1, 4), (2, 2))
    assert described.empty_sockets == ((1, 5), (2, 5))


def test_the_heuristic_never_guesses_too_many():
    for level in tombtumble.load(CASES / "two-stones.txt"):
        answer, moves, _ = tombtumble.solve(level)
        state = level.start
        for made, move in enumerate(moves):
            assert heuristic(level, state) <= answer - made
            state = level.step(state, move)[1]
        assert len(astar(level) or "") == max(answer, 0)


def test_a_stone_is_taken_away_only_if_it_is_spare_or_has_a_socket_to_itself():
    def removals(maze):
        return [each.piece for each in maze.without_each_piece() if each.piece.startswith("stone")]

    assert removals(maze_of("|E B B   O|")) == ["stone at 1,2", "stone at 1,3"]
    assert removals(maze_of("|E B     O|")) == ["stone at 1,2 and socket at 1,5"]
    assert removals(TWO_SOCKETS) == []


@pytest.mark.parametrize(
    ("options", "cause"),
    [({"stones": 3}, "limit of 1 to 2"), ({"stones": 1, "needs": "pen"}, "takes two stones")],
)
def test_stones_that_cannot_be_generated_are_refused(options, cause):
    with pytest.raises(tombtumble.InputError, match=cause):
        tombtumble.generate("maze", **options)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the cap")
def test_running_out_of_memory_is_said_plainly():
    maze = Maze.empty(40).marked((0, 1), " ")
    for square, piece in zip([(1, 1), (9, 9), (20, 20), (39, 38)], "EBBO", strict=True):
        maze = maze.furnished(square, piece, trap=False)
    command = f"ulimit -v 150000; exec {sys.executable} {ROOT / 'main.py'} solve"
    text = "\n".join(maze.lines())
    result = subprocess.run(command, shell=True, input=text, capture_output=True, text=True)
    assert (result.returncode, result.stderr[:22]) == (3, "solve: memory ran out.")


def test_running_out_of_memory_in_play_costs_only_the_search(monkeypatch):
    def run_out(_):
        raise MemoryError
        yield

    game = Driver()
    game.app.open_bytes("mine.txt", text_of(*ROWS).encode())
    monkeypatch.setattr(Search, "slices", run_out)
    assert "memory ran out" in game.press("v").status
    assert "Move 1" in game.press("Escape").move("R").status
