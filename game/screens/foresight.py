"""What may be drawn soon, for a rehearsal: the turns that could come, and a level not yet open."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from game.model.puzzle import Turn
from game.play.shelf import Place
from game.view.board import Board, Camera, Shot
from game.view.drawing import Drawing
from game.view.puzzles import LOOKS

MOMENTS = (0.15, 0.45, 0.75, 1)  # shares of a turn
LARGEST_FORESEEN = 30  # squares a side; merely laying out a larger board takes a frame


def coming_turns(board: Board, turns: Iterable[Turn]) -> Iterator[Drawing]:
    for turn in turns:
        for moment in MOMENTS:
            yield board.draw(Shot(turn, moment * board.duration(turn)), [])


def first_sight(place: Place | None, camera: Camera) -> Iterator[Drawing]:
    if place and max(place.level.plan.shape) <= LARGEST_FORESEEN:
        plan = place.level.plan
        board, shot = (
            LOOKS[plan.puzzle].board(plan, place.shelf.palette),
            Shot(plan.rules().opening),
        )
        board.aim(camera, shot)
        yield board.draw(shot, [])
