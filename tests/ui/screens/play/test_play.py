import gc

import pytest
from driver import Driver
from hypothesis import given
from hypothesis import strategies as st
from samples import HOPELESS, MAZE, SPLIT, STAGE, level_of, level_texts

from tombtumble.core.solver.search import search_from, solve
from tombtumble.files.links import make_link
from tombtumble.hosts.desktop.storage import LocalDisk
from tombtumble.session.play.attempt import Attempt
from tombtumble.session.play.guide import Guide
from tombtumble.ui.host import Key


@given(level_texts, st.text("UDLRWX!", max_size=30))
def test_undo_and_redo_retrace_every_state(text, inputs):
    attempt = Attempt(level_of(text).plan.rules())
    seen = {0: (attempt.state, 0)}
    for move in inputs:
        if move == "!":
            attempt.restart()
        elif move in attempt.rules.moves:
            attempt.play(move)
        seen[attempt.cursor] = attempt.state, attempt.count
    for cursor in [*reversed(seen), *seen]:
        attempt.seek(cursor)
        assert (attempt.turn.state, attempt.count) == seen[cursor]


@given(level_texts, st.text("UDLRWX", max_size=12))
def test_the_ankh_agrees_with_a_fresh_search_and_hints_win_in_the_fewest_moves(text, moves):
    rules = level_of(text).plan.rules()
    guide, attempt = Guide(rules), Attempt(rules)
    list(guide.slices())
    assert guide.par == solve(rules).answer
    for move in (move for move in moves if move in rules.moves):
        attempt.play(move)
        attempt.seek(attempt.cursor - attempt.over)
        if attempt.over:
            return
        fewest = search_from(rules, attempt.state).finish().answer
        assert guide.can_win(attempt.state) is (fewest >= 0)
        cursor, count = attempt.cursor, attempt.count
        while not attempt.over and (way := guide.way(attempt.state)):
            attempt.play(way[0])
        assert (attempt.count - count if attempt.won else -1) == fewest
        attempt.seek(cursor)


def test_no_key_is_lost_during_an_animation_and_none_moves_after_a_win():
    game = Driver().open(STAGE).move("RRRRRRLL")
    assert "Solved in 6" in game.status
    assert "Move 5" in game.press("z").status


def test_a_loss_says_why_and_can_be_undone():
    game = Driver().open("1 5 2\nS..^G").move("RR")
    assert "Lost. The trap gave way" in game.status
    assert "Move 1" in game.wait(2).click("Undo").status


def test_a_restart_can_be_undone_and_redone():
    game = Driver().open(STAGE).move("RRR")
    counts = [
        game.press(key).screen.attempt.count for key in ("r", "Ctrl+z", "Backspace", "y", "y")
    ]
    assert counts == [0, 3, 2, 3, 0]


def test_a_held_key_keeps_the_animations_pace_and_stops_at_its_release():
    game = Driver().open("1 61 2\nS" + "." * 59 + "G")
    game.app.key_down(Key("ArrowRight"))
    made = game.wait(1).screen.attempt.count
    game.app.key_up(Key("ArrowRight"))
    assert 3 <= made <= 6
    assert game.wait(1).screen.attempt.count == made


def test_wasd_follows_position_and_control_follows_the_letter():
    game = Driver().open("4 1 2\nG\n.\n.\nS")
    game.app.key_down(Key("z", "KeyW"))
    assert "Move 1" in game.status
    game.app.key_down(Key("z", "KeyW", control=True))
    assert "Move 0" in game.status
    game.press("y").app.key_down(Key("R", "KeyS", shift=True))
    assert game.screen.attempt.runs() == ["U", ""]


def test_swipes_and_taps_move():
    game = Driver().open(STAGE)
    game.app.pointer_down(600, 300)
    game.app.pointer_up(680, 310)
    assert "Move 2" in game.click_board(1.5, 8.5).status


def test_a_dead_end_is_named_and_one_key_rewinds():
    game = Driver().open("1 10 2\n...A..Sa.G\na: bridge open\nA: soft closes a").move("LLL")
    assert "No way to win since move 2 (left)." in game.press("v").status
    assert "Move 1" in game.press("u").status


def test_an_unsolvable_level_is_playable_and_labelled():
    game = Driver().open(HOPELESS).move("R")
    assert "Move 1" in game.status
    assert "cannot be won" in game.status


def test_a_file_of_many_levels_has_a_list_and_goes_on_after_a_win():
    game = Driver().open(f"{STAGE}; Second\n{MAZE}; Third\n{STAGE}").move("RRRRRR").press("Enter")
    assert game.status.startswith("Second. Move 0")
    assert "2 of 3" in game.press("Escape").status
    assert game.press("ArrowDown", "Enter").status.startswith("Third")
    assert game.press("PageUp").status.startswith("Second")


def test_a_bad_file_shows_its_message_and_the_game_goes_on():
    game = Driver().open(STAGE).move("R").open(MAZE.replace("K", "?"), "bad.txt")
    assert "bad.txt:5:2: unknown character" in game.status
    assert "Move 1" in game.press("Escape").status


def test_a_file_reloads_when_it_changes_and_survives_a_bad_save(tmp_path):
    path = tmp_path / "mine.txt"
    path.write_text(STAGE)
    game = Driver(disk=LocalDisk())
    game.app.open_path(str(path))
    path.write_text("1 4 2\nS..?")
    assert "mine.txt:2:4" in game.wait(1).status
    path.write_text("; Changed\n1 4 2\nS..G")
    assert game.wait(1).status.startswith("Changed")


def test_a_link_brings_a_position_or_a_solution():
    game = Driver()
    game.app.paste(make_link(game.site, level_of(STAGE), "RR"))
    assert "Move 2" in game.status
    game.app.paste(make_link(game.site, level_of(STAGE), "RRRRRR"))
    assert "A solution from the start: move 0 of 6" in game.status


def test_a_copied_level_can_be_pasted():
    game = Driver().open(SPLIT)
    for key in ("Ctrl+c", "l"):
        other = Driver()
        other.clipboard = game.press(key).clipboard
        assert other.press("Ctrl+v").screen.level == level_of(SPLIT)


@pytest.mark.parametrize("text", [MAZE, SPLIT])
@pytest.mark.parametrize("key", ["ArrowRight", "v", "b", "e", "n"])
def test_frames_leave_no_cycles_whose_collection_would_stall_a_later_one(text, key):
    game = Driver().open(text).press(key).finish_work().wait(0.2)
    gc.collect()
    gc.disable()
    try:
        game.wait(1)
        assert gc.collect() == 0
    finally:
        gc.enable()
