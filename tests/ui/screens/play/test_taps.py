"""A tap makes the move that it points at, or none."""

from itertools import product

import pytest
from driver import Driver
from samples import STAGE

from tombtumble.core.model import DIRECTIONS, centre_of
from tombtumble.core.solver.search import solve
from tombtumble.drawing import theme
from tombtumble.drawing.shapes import Box, Polygon
from tombtumble.resources import shipped_levels
from tombtumble.session.campaign.campaign import Campaign
from tombtumble.session.play.playthrough import Jumped

CAMPAIGN = Campaign(shipped_levels)
LEVELS = {level.title: level for act in CAMPAIGN.acts for level in CAMPAIGN.pack(act).levels}


def lies_that_way(square, player, move):
    down, right = DIRECTIONS[move]
    furthest = max(row * down + column * right for row, column in player)
    return square[0] * down + square[1] * right > furthest


@pytest.mark.parametrize("title", LEVELS)
def test_every_square_along_the_par_route(title):
    level = LEVELS[title]
    game = Driver().open(level.text())
    screen, marks = game.screen, level.plan.lines()[1:]
    for step in solve(screen.rules).moves:
        screen._scene.show(Jumped.OTHERWISE)
        game.wait(0.05)
        board, turn = screen.board, screen.playthrough.turn
        own = list(screen.rules.squares(turn.state))
        aims = {move: board.aimed_at(screen.rules.play(turn.state, move)) for move in DIRECTIONS}
        for square in product(*map(range, level.plan.shape)):
            point = board.point(*centre_of(square))
            drawn, move = board.square_at(point, turn), screen._steering.move_at(point)
            if not screen.camera.area.holds(point):
                continue
            if level.plan.puzzle == "block" and drawn not in (None, *own):
                assert abs(drawn[0] - square[0]) + abs(drawn[1] - square[1]) <= 1
            if level.plan.puzzle == "block" and marks[square[0]][square[1]] == "^":
                assert drawn
            meant = drawn or square
            reaching = [way for way in DIRECTIONS if meant in aims[way]]
            if meant in own:
                assert move == screen.view.space_move
            elif drawn or reaching:
                assert move == next(iter(reaching), None), (square, step)
            else:
                assert lies_that_way(square, turn.player, move), (square, move)
        game.move(step)


def test_of_a_run_of_cracked_tiles_only_those_that_the_roll_reaches_make_it():
    game = Driver().open("2 8 2\n^^^^^^S.\n.......G").wait(1)
    assert game.click_board(0.5, 0.5).screen.attempt.moves == ""
    assert game.click_board(0.5, 4.5).screen.attempt.moves == "L"
    game = Driver().open("2 8 2\nS^^^^^^.\n.......G").wait(1)
    assert game.click_board(0.5, 6.5).screen.attempt.moves == ""


def test_a_tap_on_the_top_of_the_stone_is_a_push_even_where_it_covers_your_floor():
    rows = ["+-+-+-+", "|  E  |", "+ + + +", "|  B  |", "+ + + +", "|     |", "+-+ +-+"]
    game = Driver().open("\n".join(["3", *rows])).wait(1)
    assert "stops the stone" in game.click_board(0.8, 1.5).wait(0.05).screen.caption.text
    assert game.screen.attempt.moves == ""


def test_a_tap_on_a_notice_only_takes_it_away():
    game = Driver().open(STAGE).wait(1).press("l")
    card = next(shape for shape in game.app.frame(0).drawing[::-1] if isinstance(shape, Box))
    assert "Copied" not in game.click_at(card.rect.inset(20).moved(200, 0).centre).status
    assert game.screen.attempt.runs() == [""]


def test_a_tap_on_the_marker_over_a_cube_swaps_as_the_cube_does():
    game = Driver().open("3 7 2\n.......\nS..A..G\n.......\nA: splits 3,1 3,5").move("RR").wait(2)
    marker = [
        x
        for x in game.app.frame(0).drawing
        if isinstance(x, Polygon) and x.colour == theme.TURQUOISE
    ][-1]
    centre = [sum(along) / len(along) for along in zip(*marker.points, strict=True)]
    assert game.click_at(centre).screen.attempt.moves == "RRX"
