import pytest
from driver import Driver
from hypothesis import given
from samples import level_of, stone_mazes
from stone_chambers import WINDOW, drawn, maze_of, names, text_of, turn_of

from tombtumble.core.editing import Stroke
from tombtumble.core.generate.generator import Generation, Request
from tombtumble.core.model import Outcome
from tombtumble.core.solid import tip
from tombtumble.core.solver.report import Report
from tombtumble.core.solver.search import solve
from tombtumble.core.source import InputError
from tombtumble.drawing.board import Camera, Shot
from tombtumble.drawing.shapes import Sprite
from tombtumble.files.reader import read_levels
from tombtumble.puzzles import PUZZLES
from tombtumble.puzzles.maze import brushes
from tombtumble.puzzles.maze.ideas import IDEAS
from tombtumble.puzzles.maze.rules import standing_on
from tombtumble.puzzles.maze.view.board import MazeBoard
from tombtumble.puzzles.maze.view.figures import FEET
from tombtumble.puzzles.maze.view.narration import MazeNarrator
from tombtumble.puzzles.maze.view.stone import stone_parts

SINKING = maze_of("|E B     O|")


@pytest.mark.parametrize(
    ("top", "moves", "caption"),
    [
        ("|E B      |", "R", "The explorer pushes the stone right. It lies down."),
        ("|E B      |", "RR", "The explorer pushes the stone right. It stands up."),
        ("|E B      |", "RRRR", "The explorer pushes right, but the stone meets a wall."),
        ("|E B  |   |", "R", "The explorer pushes right, but the stone meets a wall."),
        ("|E BG     |", "R", "The explorer pushes right, but the stone meets a shut gate."),
        ("|E K B  G |", "RR", "The explorer pushes right, but the stone meets an open gate."),
        ("|E B   M  |", "R", "The explorer pushes right, but the stone meets the mummy."),
        ("|E B     S|", "RR", "The explorer pushes the stone right. It crushes the scorpion."),
        ("|E B     T|", "RR", "The explorer pushes the stone right. It falls through the trap."),
        (
            "|E B T    |",
            "RR",
            "The explorer pushes the stone right. It stands up. The explorer steps onto a trap.",
        ),
        (
            "|E B     K|",
            "RR",
            "The explorer pushes the stone right. It turns the key. "
            "So nothing happens: there is no gate.",
        ),
        (
            "|E B     O|",
            "RR",
            "The explorer pushes the stone right. "
            "It sinks into the socket, which opens the stairs.",
        ),
    ],
)
def test_a_push_is_told_truly(top, moves, caption):
    maze = maze_of(top)
    assert MazeNarrator(maze).beats(turn_of(maze, moves))[0] == caption


def test_a_monster_is_told_to_meet_the_stone_only_where_no_wall_comes_first():
    for top, bar in (("|E B S    |", "the stone"), ("|E B|S    |", "a wall")):
        maze = maze_of(top)
        turn = turn_of(maze, "W")
        assert (
            MazeNarrator(maze).beats(turn)[1] == f"The scorpion tries left, meets {bar}, and stays."
        )
        shown = {idea.name for idea in IDEAS if idea.shown_by(maze, turn)}
        assert ("cover" in shown) == (bar == "the stone")


def test_a_crush_is_no_fight():
    maze = maze_of("|E B     S|")
    shown = {idea.name for idea in IDEAS if idea.shown_by(maze, turn_of(maze, "RR"))}
    assert shown == {"crush"}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (text_of("|E B B B  |"), "there are 3 stones, past the limit of 2"),
        (text_of("|E B O O  |"), "a socket, but no stone"),
        (text_of("|E   O    |"), "a socket, but no stone"),
        (text_of("|E B O    |", below="trap: 1,2"), "no trap can lie under the stone at 1,2"),
        (text_of("|E B O    |", below="trap: 1,3"), "no trap can lie under the socket at 1,3"),
    ],
)
def test_a_mistake_is_named(text, cause):
    with pytest.raises(InputError, match=cause):
        read_levels(text)


@pytest.mark.parametrize("title", ["BOSS ROOM", "TO GO", "MR B"])
def test_small_letters_are_read_and_a_title_of_its_letters_is_still_a_title(title):
    first, second = read_levels(text_of("|E        |") + f"{title}\n" + text_of("|e b     o|"))
    assert (first.title, second.title, second.plan) == ("", title, SINKING)


def test_the_stairs_are_shut_until_the_stone_has_sunk():
    assert turn_of(SINKING, "DDDD").outcome is Outcome.PLAYING
    assert {"stone-sign.svg"} == names(drawn(SINKING, "R")) & {"stone-sign.svg", "chevron.svg"}
    assert {"chevron.svg"} == names(drawn(SINKING, "RR")) & {"stone-sign.svg", "chevron.svg"}
    sounds = [sound for _, sound in MazeBoard(SINKING).cues(turn_of(SINKING, "RR"))]
    assert sounds == ["step", "land", "sink", "grind"]


def test_a_refused_push_shows_what_was_in_the_way_for_a_moment():
    maze = maze_of("|E B   M  |")
    assert "ring-danger.svg" in names(drawn(maze, "R", 0.3)) - names(drawn(maze, "R"))
    assert turn_of(maze, "R").cause == "A monster stops the stone."


@pytest.mark.parametrize(("piece", "sprite"), [("T", "trap"), ("K", "key"), ("O", "socket")])
def test_a_stone_shows_what_it_covers(piece, sprite):
    def sprites(moves):
        drawing = drawn(maze_of(f"|E B   {piece}  |"), moves)
        return [x for x in drawing if isinstance(x, Sprite) and x.name == f"maze/{sprite}.svg"]

    assert len(sprites("R")) == len(sprites("")) + 1


def test_a_stone_at_rest_never_reaches_the_feet_of_a_figure_behind_it():
    upright = standing_on((3, 3))
    for solid in upright, tip(upright, "R"), tip(upright, "D"):
        assert min(part.y for _, part in stone_parts(solid)) > solid.row - 0.5 + FEET - 0.05


@given(stone_mazes())
def test_every_push_can_be_told_and_drawn_at_any_moment(text):
    maze = level_of(text).plan
    rules, board, narrator = maze.rules(), MazeBoard(maze), MazeNarrator(maze)
    states = [rules.opening.state] if rules.opening.outcome is Outcome.PLAYING else []
    for state in states:
        for turn in (rules.play(state, move) for move in rules.moves):
            assert len(narrator.beats(turn)) == len(turn.beats)
            for share in (0.1, 0.5, 1) if turn.beats[0].push else ():
                shot = Shot(turn, share * board.duration(turn))
                board.aim(Camera(WINDOW, WINDOW, 1), shot)
                assert board.draw(shot, board.preview([turn]) + board.ghosts(turn))
            if turn.outcome is Outcome.PLAYING and turn.state not in states and len(states) < 12:
                states.append(turn.state)


def test_a_tap_on_the_stone_pushes_it_or_shows_why_not():
    game = Driver().open(text_of("|E B      |")).wait(1)
    for column in (1.5, 2.5):
        game.click_board(0.5, column).wait(1)
    assert "Move 2" in game.status
    game.click_board(0.5, 3.5).wait(1).click_board(0.5, 4.5)
    assert "bump" in game.app.frame(0.05).sounds
    assert "Move 3" in game.status


@pytest.mark.parametrize("first", "RD")
def test_a_tap_on_the_upright_stones_top_is_a_push(first):
    game = Driver().open(text_of("|E        |", "|  B      |")).move(first).wait(1)
    assert "At 2,2" in game.click_board(0.8, 1.5).status


def test_the_stone_can_be_inspected_where_it_lies_on_its_socket():
    game = Driver().open(text_of("|E B O    |")).move("R").wait(1).press("i", "PageDown")
    assert "Stone at 1,3" in game.status


def test_the_goal_names_the_socket():
    game = Driver().open(text_of("|E B     O|"))
    assert "socket" in game.status
    assert "socket" not in game.move("DDD").status
    assert "socket" in game.move("D").status


def test_the_brushes_keep_two_stones_and_no_trap_under_it():
    def painted(maze, brush, row, column):
        return brushes.paint(maze, Stroke(brush, (row + 0.5, column + 0.5)))

    for brush in "stone", "socket":
        two = painted(SINKING, brush, 2, 2).plan
        assert len(two.find("BO")) == 3
        assert painted(two, brush, 3, 3)[::2] == (two, f"A chamber holds at most 2 {brush}s.")
    trapped = painted(SINKING, "trap", 2, 2).plan
    assert painted(SINKING, "trap", 0, 1).plan == SINKING
    assert painted(trapped, "socket", 2, 2).plan == trapped
    assert brushes.moved(trapped, (0.5, 1.5), (2.5, 2.5)) is None


@pytest.mark.parametrize("stones", [1, 2])
def test_a_generated_chamber_has_a_monster_and_needs_all_its_pieces(stones):
    made = Generation(Request(PUZZLES["maze"].recipes()[stones], "test")).finish()
    maze, report = made.level.plan, Report(made.level.plan, IDEAS).finish()
    assert (len(maze.stones), len(maze.sockets), bool(maze.find("MRSZ"))) == (stones, 1, True)
    assert (report.solution.answer, report.idle_pieces) == (made.par, [])


def test_endless_offers_the_stone_and_keeps_it_over_a_restart():
    game = Driver().click("Endless").click("Mummy Maze").click("Two stones").click("Easy")
    maze = game.finish_work().wait(0.2).screen.level.plan
    moves = solve(maze.rules()).moves
    game.move(moves[0])
    again = Driver(game.storage).finish_work().press("Enter")
    assert again.screen.level.plan == maze
    assert len(maze.stones) == 2
    assert f"Solved in {len(moves)} moves" in again.move(moves[1:]).screen.status()
