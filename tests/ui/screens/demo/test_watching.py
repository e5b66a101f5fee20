import pytest
from driver import Driver
from hypothesis import given, settings
from hypothesis import strategies as st
from samples import HOPELESS, MAZE, SPLIT, STAGE, level_of, level_texts

from tombtumble.core.model import finish
from tombtumble.drawing.shapes import Layer, Sprite, Text
from tombtumble.files.links import make_link, parse_link
from tombtumble.ui.screens.demo.choosing import of_searches
from tombtumble.ui.screens.demo.demonstration import Subject
from tombtumble.ui.screens.demo.gif_saving import gif_command
from tombtumble.ui.screens.demo.moves import MovesDemonstration
from tombtumble.ui.screens.demo.search import SearchDemonstration
from tombtumble.ui.screens.demo.watching import Watching, watch

RIGHT, LEFT = "ArrowRight", "ArrowLeft"
WRONG_LENGTH = "3 12 2\n############\n#S...A.a..G#\n############\n"
ONE_WAY = "1 10 2\nG..a..S..A\na: bridge open\nA: heavy closes a\n"


def watch_moves(game, subject, moves=None, judged=False, controls=True):
    watch(game, MovesDemonstration(subject, moves, judged), controls)


def watch_search(game, subject, *algorithms, controls=True):
    watch(game, of_searches(subject, algorithms), controls)


def watching(text, opener, *arguments, before="", **options):
    game = Driver()
    opener(game.app.game, Subject(level_of(text), before=before), *arguments, **options)
    game.finish_work().app.frame(0)
    return game


def texts(drawing):
    for shape in drawing:
        if isinstance(shape, Layer):
            yield from texts(shape.shapes())
        elif isinstance(shape, Text):
            yield shape


def words(game):
    return " ".join(each.text for each in texts(game.app.frame(0).drawing))


def test_the_solution_plays_steps_and_hands_over():
    game = Driver().open(STAGE).move("R").press("v").finish_work().wait(5)
    assert "from here: move 5 of 5, paused" in game.status
    assert "5 moves from here, the fewest possible. That makes 6 in all; par is 6" in game.status
    assert "move 2 of 5" in game.press("Home", *["PageDown"] * 3, "PageUp").status
    assert "Move 3" in game.press("Enter").status
    assert "move 0 of 6" in game.press("v", "r").finish_work().status
    assert "Move 1" in game.press(RIGHT, "Enter").status
    assert game.screen.attempt.helped


def test_a_paused_solution_steps_beat_by_beat_and_flags_its_ideas():
    game = watching(MAZE, watch_moves)
    captions = [game.press(RIGHT).status.partition("paused. ")[2] for _ in range(4)]
    assert captions[0] == "The explorer steps left."
    assert captions[1].startswith("The mummy tries left, meets a wall, and goes up.")
    assert captions[3] == "The explorer steps down onto the key, so the gate opens."
    assert game.press(LEFT).status.endswith(captions[2])
    assert "the explorer steps on a key" in words(game)


@pytest.mark.parametrize(
    ("text", "moves", "verdict"),
    [
        (MAZE, "WLDDR", "Move 1 (W) wastes time"),
        (MAZE, "LDU", "Move 3 (U)"),
        (MAZE, "U", "Move 1 (U) is refused"),
        (ONE_WAY, "RRLL", "Move 1 (R) wastes time"),
        ("1 8 2\n_.S..G..", "L", "Move 1 (L) loses. The block fell into the void. Better: R."),
    ],
)
def test_wrong_moves_stop_at_the_first_mistake_and_offer_the_better_way(text, moves, verdict):
    game = watching(text, watch_moves, moves, True).wait(8)
    assert f"paused. {verdict}" in game.status
    assert "No solution is shorter" in game.press("h").finish_work().press("End").status


def test_a_playing_turn_is_told_in_brief():
    game = watching(MAZE, watch_moves).wait(0.8)
    assert "Left to 1,1. Mummy to 2,3." in words(game)


def test_moves_with_a_mistake_are_not_called_a_solution():
    assert "An attempt" in watching(MAZE, watch_moves, "RLLDDR", True).status


@pytest.mark.parametrize("opener", [watch_search, watch_moves])
def test_a_projector_gets_no_small_print(opener):
    drawing = watching(MAZE, opener, controls=False).press("End").app.frame(0).drawing
    assert min(each.size for each in texts(drawing) if not each.text.isdigit()) >= 15


def test_no_piece_hides_a_depth():
    drawing = watching(MAZE, watch_search).press("End").app.frame(0).drawing
    pieces = [place for place, shape in enumerate(drawing) if isinstance(shape, Sprite)]
    explorer = max(place for place in pieces if "explorer" in drawing[place].name)
    depths = [n for n, shape in enumerate(drawing) if "'depths'" in str(getattr(shape, "key", ""))]
    assert min(depths) > explorer


def test_on_a_large_board_the_panel_catches_up_a_frame_after_a_step():
    rows = ["S" + "." * 24, *["." * 25] * 23, "." * 24 + "G"]
    game = watching("\n".join(["25 25 2", *rows]), watch_search).press(" ")
    for depth in (3, 9, 5, 7):
        game.screen.demo.seek(depth)
        game.app.frame(0)
    game.app.frame(0)
    assert f"Queue {len(game.screen.demo.moment.frontier)} states" in words(game)
    assert f"#{game.screen.demo.step_shown + 1} " in words(game)


def test_moves_can_be_watched_past_their_mistake():
    game = watching(MAZE, watch_moves, "RLLDDR", True).wait(6).press(" ").wait(8)
    assert game.status.endswith("Won in 6 moves; par is 4.")


def test_the_search_plays_to_its_answer():
    game = Driver().open(MAZE).press("b").finish_work()
    assert "depth 0, 0 expanded, playing" in game.status
    assert "A win at depth 4" in game.wait(5).status
    assert "the answer is 4" in game.status


def test_one_state_at_a_time_every_move_is_judged():
    game = watching(MAZE, watch_search).press("t", RIGHT, RIGHT)
    assert game.status.endswith(
        "State #3 leaves the queue: left and wait find states already met; "
        "up, down and right are refused."
    )
    assert "depth 1" in game.press("t").status
    assert "fatal" in words(watching("1 8 2\n_.S..G..", watch_search).press("t"))


def test_minus_one_ends_with_what_was_and_was_not_reached():
    game = watching(WRONG_LENGTH, watch_search).press("End")
    assert "the answer is -1" in game.status
    reached, never = words(game).split("Never reached")
    assert "6 of 10 squares, in 4 states" in reached
    assert "The red pyramid wall open" in never
    assert "The heavy switch at 2,6 pressed" in never
    reached, never = words(watching(HOPELESS, watch_moves).press("End")).split("Never reached")
    assert "Lying across the goal" in reached
    assert "Upright on the goal" in never


def test_from_the_middle_the_end_says_from_here_and_gives_the_par():
    status = watching(ONE_WAY, watch_search, before="R").press("End").status
    assert "shortest win from here takes 5 moves. That makes 6 in all; par is 4." in status
    status = watching(ONE_WAY, watch_search, before="RR").press("End").status
    assert "there is no win from here. From the level's start, par is 4." in status
    assert "-1" not in status


def test_a_square_lists_its_states_and_one_can_be_played_on_from():
    by_mouse = Driver().open(MAZE).press("b").finish_work()
    by_mouse.app.frame(0)
    by_mouse.click_at(by_mouse.screen.demo.board.point(0.5, 0.5)).click("Later")
    by_keys = Driver().open(MAZE).press("b").finish_work().press("q", LEFT, "PageDown")
    by_pad = Driver().open(MAZE).press("b").finish_work().pad("RT", "Left", "RB")
    for game in (by_mouse, by_keys, by_pad):
        assert (
            "reached square 1,1. State #6 was first met after 3 moves: LDU. explorer 1,1; gate open"
            in game.status
        )
        assert "Move 3" in game.click("Play on").status


def test_watching_a_solution_to_its_end_wins_nothing():
    game = Driver().open(MAZE).press("v").finish_work().press("End", "Enter")
    assert "Move 3" in game.status
    assert "Solved in 4 moves" in game.move("R").status


def test_the_chart_and_the_timeline_are_scrubbers():
    for opener, end in ((watch_search, "A win at depth"), (watch_moves, "Won in")):
        game = watching(SPLIT, opener)
        track = game.screen.demo.layout(game.app._window, True).track
        assert end in game.click_at((track.right, track.centre[1])).status
        game.app.pointer_move(0, 0)
        game.app.pointer_down(*track.centre)
        game.app.pointer_move(0, 0)
        assert game.screen.demo.cursor == 0


def test_a_link_opens_on_the_search_with_no_controls_and_loops():
    assert parse_link(Driver().open(MAZE).press("b").finish_work().press("l").clipboard).search
    game = Driver()
    game.app.paste(make_link(game.site, level_of(MAZE), search=True, controls=False))
    assert "Breadth-first search" in game.finish_work().status
    assert not game.app.buttons
    assert "depth 0" in game.wait(3).status  # there is time to read the caption
    assert "the answer is 4" in game.wait(18).status
    assert "playing" in game.wait(6).status
    assert game.press("Escape").app.buttons


def test_a_search_past_its_limit_is_shown_as_far_as_it_went():
    search = SearchDemonstration(Subject(level_of(SPLIT)), limit=10)
    finish(search.slices())
    game = Driver()
    game.app.game.push(Watching(game.app.game, search, controls=True))
    assert "no further than" in game.press("End").status
    assert "-1" not in game.status


@settings(max_examples=25)
@given(
    level_texts,
    st.sampled_from([(360, 640), (640, 360), (1280, 720)]),
    st.text("UDLR", max_size=5),
    st.lists(
        st.sampled_from([RIGHT, RIGHT, LEFT, "PageDown", "PageUp", "End", "Enter", *"tqvbhprkj "]),
        min_size=10,
        max_size=14,
    ),
)
def test_any_level_can_be_watched_in_any_way_with_targets_that_a_finger_can_hit(
    text, size, moves, keys
):
    for game in (
        watching(text, watch_search, before=moves),
        watching(text, watch_moves, moves, True),
    ):
        game.app.resize(*size)
        for key in keys:
            assert game.press(key).finish_work().wait(0.05).status
            for rect, _ in game.app.buttons if game.screen.puzzle else []:
                assert min(rect.width, rect.height) >= 44
                assert rect.right <= size[0] and rect.bottom <= size[1]


def test_a_gif_is_saved_in_slices_and_can_be_cancelled_or_refused(tmp_path, monkeypatch):
    downloads = tmp_path / "Downloads"
    monkeypatch.setattr("tombtumble.hosts.desktop.export.user_downloads_path", lambda: downloads)
    game = watching(MAZE, watch_moves).press("g")
    while "Making a GIF" not in game.status:
        game.app.work()
    assert "Shortest solution" in game.press("Escape").finish_work().status
    assert not downloads.exists()

    game = watching(MAZE, watch_search)
    assert f"Saved {downloads / 'mummy-maze.gif'}." in game.press("g").finish_work().status
    gif_command(game.app.game, level_of(HOPELESS)).run()
    assert "cannot be won" in game.finish_work().status
    assert len(list(downloads.iterdir())) == 1


def test_any_search_is_chosen_and_shown_with_its_scores():
    game = watching(MAZE, watch_search).press("k").click("A* search").finish_work().press(" ")
    assert "A* search: depth 0, 1 expanded, paused. State #1 leaves the heap" in game.status
    assert all(part in words(game) for part in ("g + h = f", "0+2=2", "1+2=3", "1+3=4"))
    assert "it wins in 4 moves, the fewest possible" in game.press("End").status


def test_two_searches_race_and_the_link_holds_both():
    game = watching(MAZE, watch_search).press("j").click("Greedy search").finish_work()
    assert "Breadth-first search: 9 expansions, and it wins in 4" in game.press("End").status
    other = Driver()
    other.app.paste(game.press("l").clipboard)
    assert other.finish_work().press("End").status.endswith(game.screen.demo.caption())


@pytest.mark.parametrize("reloaded", [False, True])
def test_a_link_opens_what_was_on_the_screen(reloaded):
    game = Driver().open(MAZE).press("b").finish_work().press("t", "ArrowUp", RIGHT, RIGHT, "p")
    link, status = game.app.frame(0).address, game.status
    other = Driver(game.storage if reloaded else None)
    other.app.resume(link) if reloaded else other.app.paste(game.press("l").clipboard)
    assert other.finish_work().status == status
    assert (other.screen.quiet, other.screen.demo.speed, other.screen.demo.replay.name) == (
        1,
        2,
        "States",
    )
    assert len(other.app.game.session.library.stored()) == 1


def test_every_pasted_answer_is_judged_even_over_a_demonstration():
    game, verdicts = Driver().open(MAZE), []
    for moves in ("RLL", "LDDR", "LDRR"):
        game.app.paste(moves)
        verdicts.append(game.finish_work().status.partition("playing. ")[2])
        assert "from the start" in game.status
    assert verdicts == [
        "The moves do not win: after 3 moves the level is unfinished. Par is 4.",
        "The moves win in 4. No solution is shorter.",
        "The moves do not win: after 3 moves the level is unfinished. Par is 4.",
    ]
    assert "Move 0" in game.press("Escape").status


def test_solution_on_a_level_that_cannot_be_won_leads_to_the_reason():
    game = Driver().open(HOPELESS).press("v").finish_work()
    assert "the answer is -1" in game.press("End").status


def test_a_state_with_many_bridges_shows_them_all():
    text = "2 9 2\nS.......G\nabcde....\n" + "".join(f"{x}: bridge closed\n" for x in "abcde")
    shown = words(watching(text, watch_search, controls=False).press("t"))
    assert "+" not in shown
    assert shown.count("shut") >= 10
