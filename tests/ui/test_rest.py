"""How soon frames are wanted, and the queue of jobs."""

import pygame
import pytest
from driver import Driver
from samples import MAZE, STAGE

from tombtumble.core.model import LATER
from tombtumble.drawing.board import Shot
from tombtumble.hosts.desktop.painter import Painter
from tombtumble.ui.host import Key
from tombtumble.ui.jobs import Jobs, Priority
from tombtumble.ui.pace import AMBIENT_FRAME, ASLEEP_FRAME, FRAME


def pause_after(game, seconds):
    """Frames come only when they are wanted."""
    pause = game.app.frame(FRAME).pause
    while (seconds := seconds - max(pause, FRAME)) > 0:
        pause = game.finish_work().app.frame(max(pause, FRAME)).pause
    return pause


@pytest.mark.parametrize(("text", "move"), [(MAZE, "L"), (STAGE, "R")])
def test_a_level_slows_down_then_sleeps_and_a_key_wakes_it(text, move):
    game, wakes = Driver().open(text), []
    game.app.game.pace._wake = lambda: wakes.append(True)
    assert [pause_after(game, wait) for wait in (0, 3, 17)] == [0, AMBIENT_FRAME, ASLEEP_FRAME]
    wakes.clear()
    assert game.move(move).app.frame(9).pause == 0
    assert wakes == [True]
    assert not game.screen.ready


def test_with_reduced_motion_it_sleeps_at_once():
    game = Driver()
    game.prefers_reduced_motion = True
    assert pause_after(game.open(MAZE), 2.5) == ASLEEP_FRAME


def test_a_key_that_ends_a_long_sleep_does_not_repeat_at_once():
    game = Driver().open(STAGE)
    pause_after(game, 20)
    game.app.key_down(Key("ArrowRight"))
    game.app.frame(9)
    assert game.wait(0.2).screen.attempt.moves == "R"


@pytest.mark.parametrize("keys", ["", "n", "e", "et", "b ", "v ", "?"])
def test_a_sleeping_screen_keeps_still(keys):
    game, painter, surface = (
        Driver().open(MAZE).press(*keys),
        Painter(),
        pygame.Surface((1280, 720)),
    )
    assert pause_after(game, 20) == ASLEEP_FRAME
    frames = (game.app.frame(ASLEEP_FRAME) for _ in range(3))
    assert [bool(painter.paint(surface, x.drawing, x.scale)) for x in frames] == [
        True,
        False,
        False,
    ]


@pytest.mark.parametrize("act", ["The Threshold", "The Footings"])
def test_the_next_levels_board_is_made_ahead(act):
    game, painter, surface = Driver(), Painter(), pygame.Surface((1280, 720))
    game.make_ahead = painter.compositor.pictures.make_ahead
    game.click("Play").click(act).press("Enter").wait(1).finish_work().press("PageDown")
    game.app.frame(0)
    before, screen = painter.compositor.pictures.made, game.screen
    painter.paint(surface, screen.board.draw(Shot(screen.rules.opening), []), 1)
    assert painter.compositor.pictures.made - before <= 2


def test_jobs_go_by_priority_and_end_with_their_screen():
    done, stack = [], ["below", "top"]
    jobs = Jobs(stack, lambda: None)

    def start(owner, name, priority, label=None):
        jobs.start(owner, name, map(done.append, [label or name]), priority)

    start(None, "daily", Priority.SPARE)
    start("below", "covered", Priority.SHOWN)
    start("top", "pictures", Priority.SOON)
    start("top", "guide", Priority.SHOWN, "replaced")
    start("top", "guide", Priority.SHOWN)
    start("top", "hint", Priority.AWAITED)
    start("closed", "never", Priority.AWAITED)
    jobs.cancel("closed")
    while jobs.work():
        pass
    assert done == ["hint", "guide", "pictures", "covered", "daily"]
    jobs.start(None, "waiting", iter([LATER]))
    assert not jobs.work()
    assert jobs
