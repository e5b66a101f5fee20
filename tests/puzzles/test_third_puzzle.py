"""A puzzle from outside the package: a frog hops two stones right, or one left, to the last."""

from typing import NamedTuple

import pytest
from driver import Driver

import tombtumble
from tombtumble.core.model import WON, Outcome, Rules, Turn
from tombtumble.core.solver.ideas import Idea
from tombtumble.drawing.puzzle_view import PuzzleView
from tombtumble.drawing.shapes import Box, disc
from tombtumble.hosts.desktop.export import ImagePainter
from tombtumble.puzzles import PUZZLES
from tombtumble.puzzles.puzzle import Puzzle

GREEN, WATER = (0, 200, 0, 255), (0, 0, 90, 255)


class Pond(NamedTuple):
    stones: int
    puzzle = "pond"

    @property
    def shape(self):
        return 1, self.stones

    def lines(self):
        return [f"pond {self.stones}"]

    def rules(self):
        return Hopping(self.stones)


class Hop(NamedTuple):
    player: list


class Hopping(Rules):
    moves, choices = "UDLR", ("L", "R")

    def __init__(self, stones):
        self.goal, self.opening = (0, stones - 1), self.at_rest(0)

    def at_rest(self, state):
        return Turn("", state, Outcome.PLAYING, (Hop(self.squares(state)),))

    def squares(self, state):
        return [(0, state)]

    def play(self, state, move):
        stone = state + {"L": -1, "R": 2}.get(move, 0)
        if stone == state or not 0 <= stone <= self.goal[1]:
            return self.at_rest(state)._replace(move=move, outcome=Outcome.REFUSED)
        turn = self.at_rest(stone)._replace(move=move)
        return turn._replace(state=WON, outcome=Outcome.WON) if stone == self.goal[1] else turn


class PondBoard:
    place_name, followed, opening_seconds = "", False, 0

    def __init__(self, pond, place):
        self._stones = pond.stones

    def wanted_soon(self, shot):
        return []

    def aim(self, camera, shot):
        self._camera, self.unit = camera, camera.area.width / self._stones

    def point(self, row, column):
        area = self._camera.area
        return area.x + column * self.unit, area.centre[1] + (row - 0.5) * self.unit

    def backdrop(self, shot):
        return [Box(self._camera.window, WATER)]

    def draw(self, shot, marks):
        return marks + self.ghosts(shot.turn)

    def ghosts(self, turn):
        return [disc(self.point(0.5, turn.player[0][1] + 0.5), self.unit / 3, GREEN)]

    def inspectable(self):
        return []

    def duration(self, turn):
        return 0.1

    def cues(self, turn):
        return []


class PondNarrator:
    def __init__(self, pond):
        pass

    def brief(self, turn):
        return "The frog hops."

    def facts(self, way):
        return [(None, "frog", str(way[-1].state))]


VIEW = PuzzleView(
    **dict.fromkeys(PuzzleView._fields)
    | {"goal": lambda pond: "Reach the last stone.", "space_move": "X", "board": PondBoard}
    | {"level_noun": "pond", "space_label": "Croak", "space_icon": "wait"}
    | {"narrator": PondNarrator}
)
POND = Puzzle(
    name="pond",
    title="Pond",
    icon="maze",
    header=r"pond ([0-9]+)",
    header_help="'pond N' for a pond",
    read=lambda numbers, header, body, mistakes: (Pond(*numbers), 0),
    ideas=(
        Idea(
            "back", lambda pond, turn: turn.move == "L", "the frog hops left", "One hop goes back."
        ),
    ),
    terrain=None,
    view=lambda: VIEW,
    brushes=None,
    recipe=None,
)


@pytest.fixture(autouse=True)
def with_the_pond(monkeypatch):
    monkeypatch.setitem(PUZZLES, POND.name, POND)


def test_it_is_read_among_the_others_and_solved():
    levels = tombtumble.parse("pond 4\n1 4 2\nS..G\n; Long\npond 7\n")
    assert [(level.puzzle, tombtumble.solve(level).moves) for level in levels] == [
        ("pond", "RLR"),
        ("block", "RR"),
        ("pond", "RRR"),
    ]


def test_it_is_hinted_and_won():
    game = Driver().open("pond 4")
    assert "One hop goes back." in game.press("h").finish_work().status
    assert "go right" in game.press("h").finish_work().press("h").finish_work().status
    assert "Solved in 3" in game.move("RLR").status


def test_it_is_drawn():
    game = Driver().open("pond 4").move("R").wait(1)
    frame = game.app.frame(0)
    picture = ImagePainter((1280, 720)).paint(frame.drawing, frame.scale)
    x, y = game.screen.board.point(0.5, 2.5)
    assert picture.getpixel((round(x), round(y))) == GREEN[:3]
