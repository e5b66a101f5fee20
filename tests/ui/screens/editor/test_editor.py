from functools import partial
from random import seed

import pytest
from driver import Driver
from hypothesis import given
from hypothesis import strategies as st
from samples import MAZE, SPLIT, STAGE, level_of

from tombtumble.core.editing import Painted
from tombtumble.core.model import Level
from tombtumble.core.solver import report
from tombtumble.core.solver.ideas import Proof
from tombtumble.core.solver.search import solve
from tombtumble.drawing.shapes import Text
from tombtumble.files.reader import entries
from tombtumble.hosts.desktop.storage import LocalDisk
from tombtumble.puzzles import PUZZLES
from tombtumble.ui.screens.editor.gesture import Gesture


def paint(game, brush, *places):
    game.click(brush)
    for place in places:
        game.click_board(*place)
    return game.finish_work()


def test_what_is_missing_and_then_the_par_show_as_you_edit():
    game = Driver().press("e").click("New chamber")
    assert "has no exit" in game.status
    assert "has no explorer" in paint(game, "exit", (0, 2.5)).status
    assert "Par 2" in paint(game, "explorer", (2.5, 2.5)).status
    assert "Cannot be won" in paint(game, "trap", (0.5, 2.5)).status
    assert "Par 2" in game.press("z").finish_work().status


def test_classic_pieces_come_out_in_the_judges_format():
    game = Driver().open("3 12 2\n############\n#S........G#\n############").press("e")
    paint(game, "moving wall", (1.5, 7.5))
    paint(game, "heavy switch", (1.5, 4.5))
    paint(game, "wire", (1.5, 4.5), (1.5, 7.5)).press("Ctrl+s")
    assert game.downloads == {"levels.txt": STAGE}


def test_every_stage_piece_can_be_painted_and_wired():
    game = Driver().open("2 7 2\nS......\n......G").press("e")
    paint(game, "bridge", (0.5, 5.5), (1.5, 5.5), (1.5, 5.5))
    paint(game, "soft switch", (1.5, 0.5))
    paint(game, "splitter", (0.5, 3.5))
    paint(game, "wire", (1.5, 0.5), (0.5, 5.5), (0.5, 5.5), (0.5, 3.5), (1.5, 1.5), (1.5, 4.5))
    legend = "a: bridge open\nB: soft opens a\nC: splits 2,2 2,5\n"
    assert game.press("Ctrl+c").clipboard == "2 7 2\nS..C.a.\nB....aG\n" + legend


def test_the_keyboard_alone_can_edit():
    game = Driver().open(MAZE).press("e", "ArrowRight", " ", "ArrowRight", "ArrowDown", "x", "t")
    game.app.retype("  Keys\xa0only ")
    game.press("Enter", "Ctrl+c")
    expected = MAZE.replace("|  E  |\n+ +-+G+", "| |E  |\n+ + +G+")
    assert game.clipboard == f"; Keys only\n{expected}"


def test_a_drag_is_one_change():
    game = Driver().open(SPLIT).press("e").click("wall")
    game.app.frame(0)
    start, end = game.screen.board.point(3.5, 0.5), game.screen.board.point(3.5, 3.5)
    game.app.pointer_down(*start)
    game.app.pointer_move(*end)
    game.app.pointer_up(*end)
    assert game.screen.level.plan.rows[3].startswith("####_")
    assert game.press("z").screen.level == level_of(SPLIT)


def test_one_key_flips_between_editing_and_playing():
    game = Driver().open(STAGE).press("e", "e").move("RRRRRR")
    assert "Solved in 6" in game.status
    assert "Editing" in game.press("e").status


def test_a_test_play_can_save_and_the_editor_makes_a_gif():
    game = Driver().open("1 4 2\nS..G").press("e", "e", "Ctrl+s")
    assert list(game.downloads) == ["levels.txt"]
    assert ".gif" in game.press("n").click("Save GIF").finish_work().status


def test_saving_keeps_the_files_other_levels_and_their_text(tmp_path):
    path = tmp_path / "mine.txt"
    others = f"my first\n{MAZE.lower()}\n\n"
    path.write_text(others + STAGE)
    game = Driver(disk=LocalDisk())
    game.app.open_path(str(path))
    paint(game.press("PageDown", "e"), "trap", (1.5, 2.5)).press("Ctrl+s")
    path.write_text(path.read_text() + SPLIT)  # as a text editor might, meanwhile
    paint(game, "trap", (1.5, 3.5)).press("Ctrl+s")
    assert path.read_text() == others + STAGE.replace("S..", "S^^") + SPLIT
    assert game.press("Escape").wait(1).screen.level.plan.rows[1].startswith("#S^^")


def test_a_level_that_changed_on_disk_too_is_kept_both_ways_and_a_read_only_file_spared(tmp_path):
    path = tmp_path / "mine.txt"
    path.write_text(STAGE + MAZE)
    game = Driver(disk=LocalDisk())
    game.app.open_path(str(path))
    paint(game.press("e"), "trap", (1.5, 2.5))
    path.write_text(f"; Retitled\n{STAGE}{MAZE}")
    path.chmod(0o444)
    assert "read-only" in game.press("Ctrl+s").status
    assert "Both versions are kept" in game.status
    path.chmod(0o644)
    game.press("Escape", "Ctrl+s")
    assert path.read_text() == f"{STAGE.replace('S.', 'S^')}; Retitled\n{STAGE}\n{MAZE}"


def test_two_windows_that_change_one_level_keep_both_versions():
    first = Driver().open(STAGE).press("e")
    second = Driver(first.storage).open(STAGE).press("e")
    paint(first, "trap", (1.5, 2.5))
    paint(second, "wall", (1.5, 3.5))
    first.app.game.storage_changed()
    rows = {level.plan.rows[1] for level in first.screen.pack.levels}
    assert rows == {"#S^.A..a..G#", "#S.#A..a..G#"}


def test_undoing_during_a_drag_ends_the_stroke_and_keeps_the_original():
    game = paint(Driver().open(STAGE).press("e"), "trap", (1.5, 2.5))
    point = game.screen.board.point
    game.app.pointer_down(*point(1.5, 5.5))
    game.press("z", "z").app.pointer_move(*point(1.5, 9.5))
    game.app.pointer_up(*point(1.5, 9.5))
    assert game.screen.level == level_of(STAGE)
    assert game.press("y", "y").screen.level.plan.rows[1] == "#S^.A^.a..G#"


def test_delete_erases_what_the_pointer_marks():
    game = Driver().open(STAGE).press("e").wait(0.1)
    game.app.pointer_move(*game.screen.board.point(1.5, 5.5))
    assert game.press("Delete").screen.level.plan.rows[:2] == ("#" * 12, "#S..A_.a..G#")


def test_a_click_on_the_title_paints_nothing_behind_it():
    rows = ["S" + "." * 58 + "G", *["." * 60] * 59]
    game = Driver().open("\n".join(["60 60 2", *rows])).press("e", "c").click("wall")
    game.press(*["ArrowDown", "ArrowRight"] * 30).wait(0.1).click_at((640, 20)).press("Escape")
    assert game.screen.board.followed
    assert not game.screen.pack.made


def test_an_unfinished_level_is_not_written_but_survives_a_closed_window():
    game = paint(Driver().open(STAGE).press("e"), "floor", (1.5, 10.5))
    assert "no goal" in game.press("Ctrl+s").status
    assert not game.downloads
    again = Driver(game.storage)
    assert again.screen.level.plan.rows[1] == "#S..A..a...#"
    assert again.press("z").screen.level == level_of(STAGE)


@pytest.mark.parametrize("text", [MAZE, SPLIT])
def test_shrinking_and_growing_again_loses_nothing(text):
    game = Driver().open(text).press("e", "r", "ArrowLeft", " ", " ")
    assert game.app.game.stack[-2].level.plan.shape < level_of(text).plan.shape
    assert game.press("ArrowRight", " ", " ", "Escape").screen.level == level_of(text)


def drag(game, *places, right=False):
    game.app.frame(0)
    first, *rest = (game.screen.board.point(*place) for place in places)
    game.app.pointer_move(-100, -100)
    game.app.pointer_down(*first, right)
    for point in rest:
        game.app.pointer_move(*point)
    game.app.pointer_up(*(rest or [first])[-1])
    return game.screen.level.plan


def test_dragging_from_a_wall_extends_it_and_a_click_takes_it_away():
    game = Driver().open(MAZE).press("e")
    assert drag(game, (1, 1.4), (1, 0.4)).rows[2] == "+-+-+G+"
    assert drag(game, (1, 0.5), (1, 2.6)).rows[2] == "+-+-+G+"
    assert drag(game, (1, 1.5)).rows[2] == "+-+ +G+"


def test_dragging_a_piece_moves_it_and_spares_what_it_crosses():
    game = Driver().open(SPLIT).press("e").click("wall")
    plan = drag(game, (1.5, 2.5), (1.5, 8.5), (1.5, 9.5))
    assert (plan.rows[1], plan.switches) == (".S..aa..BAbb.G.", level_of(SPLIT).plan.switches)
    assert drag(game, (1.5, 14.5), (1.5, 12.5)).rows[1] == ".S..aa..BAbb#G#"
    maze = Driver().open(MAZE).press("e").click("explorer")
    assert drag(maze, (0.5, 1.5), (1.5, 0.5), (2.5, 0.5)).rows[1::2] == (
        "|     |", "|K  | |", "|E  |M|",
    )  # fmt: skip


def test_a_stroke_is_stored_once():
    game = Driver().open(SPLIT).press("e").click("trap")
    writes = []
    game.storage.write = lambda name, text: writes.append(name)
    drag(game, (3.5, 0.5), (3.5, 1.5), (3.5, 2.5), (3.5, 3.5))
    assert len(writes) == 1


def test_a_switch_keeps_its_wiring_when_clicked_again_or_made_soft():
    game = Driver().open(SPLIT).press("e")
    assert paint(game, "heavy switch", (1.5, 8.5)).screen.level == level_of(SPLIT)
    assert "B: soft closes a, toggles b" in paint(game, "soft switch", (1.5, 8.5)).screen.pack.text


def test_a_half_wired_splitter_is_pointed_at_and_keeps_its_target_through_a_reload():
    game = paint(Driver().open("2 7 2\nS......\n......G").press("e"), "splitter", (0.5, 3.5))
    assert "A splitter needs two squares" in paint(game, "wire", (0.5, 3.5), (1.5, 1.5)).status
    assert "Not finished yet" in game.press("l").status
    again = paint(Driver(game.storage), "wire", (0.5, 3.5), (1.5, 4.5))
    assert "splits 2,2 2,5" in again.screen.pack.text


def test_a_drag_wires_a_switch_and_the_right_button_erases():
    game = Driver().open(SPLIT).press("e").click("wire")
    assert len(drag(game, (1.5, 2.5), (1.5, 10.5)).switches["A"].effects) == 2
    rows = [drag(game, (1.5, 2.5), right=True).rows[1][:4] for _ in range(2)]
    assert rows == [".S..", ".S_."]


def test_the_block_is_laid_down_by_clicks_and_moved_whole():
    game = Driver().open("3 4 2\nS...\n....\n...G").press("e").click("block")
    assert drag(game, (0.5, 0.5)).rows[0] == "SS.."
    assert drag(game, (0.5, 1.5), (1.5, 2.5)).rows[:2] == ("....", ".SS.")
    assert drag(game, (1.5, 1.5)).rows[1:] == (".S..", ".S.G")


def test_the_close_view_holds_still_between_clicks():
    rows = ["S" + "." * 58 + "G", *["." * 60] * 59]
    game = Driver().open("\n".join(["60 60 2", *rows])).press("e", "c").click("trap")
    before = game.screen.board.point(4, 4)
    assert game.click_board(4.5, 4.5).wait(0.2).screen.board.point(4, 4) == before
    assert game.screen.pack.unsaved


def test_the_solver_reports_while_you_draw():
    status = Driver().open(SPLIT).press("e").finish_work().status
    assert "Par 8. Shortest solutions: 1. Ideas needed: open. Idle: 2 pieces." in status


def test_another_suggestion_is_never_one_that_was_refused():
    seed(1)
    game = Driver().open("3 6 2\nS.....\n######\n.....G").press("e", "h").finish_work()
    offers = []
    while "The marked change" in game.status and len(offers) < 6:
        offers.append(game.screen.level.text())
        game.click("Another").finish_work()
    assert len(set(offers)) == len(offers) > 2


def test_an_idea_whose_proof_gave_up_is_not_called_unneeded(monkeypatch):
    monkeypatch.setattr(report, "Proof", partial(Proof, limit=1))
    status = Driver().open(STAGE).press("e").finish_work().status
    assert "Ideas needed: too large to tell for" in status


def test_a_suggestion_is_kept_or_undone():
    seed(1)
    game = Driver().open("3 6 2\nS.....\n######\n.....G").press("e").finish_work()
    before = game.screen.level
    assert "makes it solvable" in game.click("Solvable").finish_work().status
    assert game.press("Escape").screen.level == before
    assert "Par" in game.press("h").finish_work().press("Enter").finish_work().status
    assert "raises par from" in game.press("h").finish_work().status


@pytest.mark.parametrize("text", [MAZE, SPLIT])
def test_mirroring_keeps_the_par_and_shifting_there_and_back_loses_nothing(text):
    plan = level_of(text).plan
    brushes = PUZZLES[plan.puzzle].brushes()
    for axis in (0, 1):
        assert solve(brushes.mirrored(plan, axis).rules()).answer == solve(plan.rules()).answer
    assert brushes.shifted(plan, *plan.shape) == plan
    game = Driver().open(text).press("e", "r").click("Mirror")
    editor, mirrored = game.app.game.stack[-2], brushes.mirrored(plan, 1)
    for icon in ("left", "up", "down", "right"):
        game.click_at(next(rect for rect, each in game.app.buttons if each.icon == icon).centre)
        assert (editor.level.plan == mirrored) == (icon == "right")
    assert game.press("Escape", "z").screen.level.plan == plan


@given(st.sampled_from([MAZE, STAGE, SPLIT]), st.randoms(use_true_random=True))
def test_whatever_is_painted_is_written_and_read_back_as_the_same_level(text, random):
    painted = Painted(level_of(text).plan)
    brushes, shape = PUZZLES[painted.plan.puzzle].brushes(), painted.plan.shape
    for _ in range(30):
        brush = random.choice([*brushes.BRUSHES, *list(brushes.BRUSHES)[-1:] * 6])
        first, last = (tuple(random.uniform(0, side) for side in shape) for _ in range(2))
        gesture = Gesture(brushes, brush, painted, first, first)
        gesture.drag(random.choice([first, first, last]))
        painted = gesture.finish()
        if random.random() < 0.1:
            painted = Painted(brushes.shifted(brushes.mirrored(painted.plan, 0), 1, -1))
        finished = brushes.finished(painted.plan)
        ((level, mistakes, _),) = entries(Level(finished).text())
        assert level is not None
        if not mistakes:
            assert level.plan == finished
            assert solve(finished.rules()).answer == solve(painted.plan.rules()).answer


def test_enter_starts_a_first_level_and_pointing_at_a_brush_names_it():
    game = Driver().press("e", "Enter").wait(0.1)
    assert "Editing Untitled chamber" in game.status
    game.app.pointer_move(*next(r for r, each in game.app.buttons if each.label == "gate").centre)
    texts = [shape.text for shape in game.app.frame(0).drawing if isinstance(shape, Text)]
    assert any(text.startswith("Gate: ") for text in texts)


def test_a_click_beside_a_message_closes_it_and_paints_nothing():
    game = Driver().press("e", "2", "l").wait(0.1)
    assert "Not finished yet" in game.click_at((640, 310)).status
    assert "Editing" in game.click_at((640, 520)).status
    assert not game.screen.pack.made


def test_the_list_follows_a_level_that_a_text_editor_has_moved(tmp_path):
    path = tmp_path / "mine.txt"
    path.write_text(f"{MAZE}; Mine\n{STAGE}")
    game = Driver(disk=LocalDisk())
    game.app.open_path(str(path))
    game.press("Escape", "End", "e")
    path.write_text(SPLIT + path.read_text())
    assert "3 of 3: Mine" in game.wait(1).press("Escape").status
