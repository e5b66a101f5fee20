"""Whatever the game exports, it imports."""

import json
import random

import pytest
from driver import Driver
from samples import MAZE, SPLIT, STAGE, level_of

from tombtumble.core.generate.generator import Generation
from tombtumble.core.solver.search import solve
from tombtumble.session import backup
from tombtumble.session.packs.bookmark import Bookmark
from tombtumble.session.play.progress import fingerprint
from tombtumble.ui.screens.play.play import Play

WIN = f"win-{fingerprint(level_of(STAGE).plan)}"


def exported(game):
    game.app.game.go_home()
    game.downloads.clear()
    (text,) = game.click("Settings").click("Export progress").downloads.values()
    return text


class Player:
    def __init__(self, seed):
        self.random, self.game = random.Random(seed), Driver()

    def play_some(self):
        game = self.game.finish_work()
        assert isinstance(game.screen, Play), game.status
        moves = solve(game.press("r").screen.rules).moves
        game.move(moves[: self.random.choice([1, 2, len(moves), len(moves)])])
        game.press(*self.random.choices(["z", "h", "r", "m", "t"], k=self.random.randrange(2)))

    def expedition(self):
        campaign = self.game.app.game.session.campaign
        self.game.app.game.push(Play(self.game.app.game, self.first_of(campaign.acts[:2])))
        for _ in range(self.random.choice([1, 6])):
            if isinstance(self.game.screen, Play):
                self.play_some()
                self.game.press("PageDown")

    def first_of(self, chapters):
        return Bookmark(self.game.app.game.session.campaign.pack(self.random.choice(chapters)))

    def archive(self):
        archive = self.game.app.game.session.campaign.archive
        self.game.app.game.push(Play(self.game.app.game, self.first_of(archive)))
        self.play_some()

    def daily(self):
        self.game.click("Daily").click(self.random.choice(["Mummy Maze", "Rolling Block"]))
        self.play_some()

    def endless(self):
        self.game.click("Endless").click(self.random.choice(["Mummy Maze", "Rolling Block"]))
        self.game.click(self.random.choice(self.game.labels[3:-3]))
        if "Easy" in self.game.labels:  # that chose the stones
            self.game.click("Easy")
        self.play_some()

    def file(self):
        self.game.open(f"; File {self.random.random()}\n{SPLIT}{MAZE}")
        self.play_some()

    def draw(self):
        self.game.pasting(STAGE).press("e").click("trap").click_board(1.5, 2.5)
        self.game.press("t").typing(f"Drawn {self.random.random()}").press("Enter")
        self.game.press(self.random.choice(["Ctrl+s", "p"]))

    def mend(self):
        self.game.pasting("1 4 2\nS...").click("Mend the text")
        self.game.typing(f"; {self.random.random()}\n1 4 2\nS..{self.random.choice('.G')}")
        self.game.press("Ctrl+Enter")

    def choose_a_key(self):
        self.game.click("Settings").click("Keys")
        self.game.click(next(x for x in self.game.labels if x.startswith("Link")))
        self.game.press(self.random.choice("jkq"))


@pytest.fixture
def quick_generator(monkeypatch):
    """The levels are beside the point, and some take seconds to find."""

    def slices(self):
        maze = self.request.recipe.puzzle == "maze"
        rooms = "." * 3 * random.Random(self.request.seed).randrange(9)
        self.level = level_of(MAZE if maze else f"1 {len(rooms) + 4} 2\nS..{rooms}G")
        self.par = solve(self.level.plan.rules()).answer
        yield

    monkeypatch.setattr(Generation, "slices", slices)


@pytest.mark.usefixtures("quick_generator")
@pytest.mark.parametrize("seed", range(12))
def test_after_random_play_in_every_mode_an_import_gives_the_same_saves(seed):
    player = Player(seed)
    modes = ["expedition", "archive", "daily", "endless", "file", "draw", "mend", "choose_a_key"]
    for mode in player.random.sample(modes * 2, 2 * len(modes)):
        player.game.app.game.go_home()
        getattr(player, mode)()
    text = exported(player.game)
    assert "leaves out" not in player.game.status
    other = Driver().open(text)
    assert "Imported" in other.status
    saves = [
        {name: json.loads(each) for name, each in x.storage.items()} for x in (player.game, other)
    ]
    assert saves[0] == saves[1]


def test_every_kind_of_endless_level_is_exported_and_imported():
    game = Driver().click("Endless").click("One stone").click("Easy").finish_work()
    level = game.move(solve(game.screen.rules).moves[0]).screen.level
    other = Driver().open(exported(game)).click("Endless").click("One stone").click("Easy")
    assert other.screen.level == level


@pytest.mark.parametrize(
    ("name", "text"),
    [
        (f"{WIN} - Copy", '{"version": 1, "moves": "R", "helped": false}'),
        ("win-" + "0" * 24, '{"version": 1, "moves": 6}'),
        ("attempt-" + "0" * 24, '{"version": 1, "runs": []}'),
        ("pack-1", '{"version": 1, "name": "No text"}'),
        ("daily-maze20270101", '{"version": 2, "text": "nonsense"}'),
        ("settings", '{"version": 2, "volume": 7}'),
        ("win-../../elsewhere", '{"version": 1, "moves": "R", "helped": false}'),
    ],
)
def test_one_bad_save_is_named_and_costs_no_other(name, text):
    game = Driver().open(STAGE).move("RRRRRR")
    sound = json.loads(exported(game))
    game.storage[name] = text
    assert "Imported 1 win" in Driver().open(exported(game)).status
    assert f"leaves out 1 save that the game cannot use: {name}" in game.status

    sound["saves"][name] = json.loads(text)  # as an earlier release would have exported it
    other = Driver().open(json.dumps(sound))
    assert "Imported 1 win" in other.status
    assert f"leaves out 1 save that the game cannot use: {name}" in other.status
    assert (WIN in other.storage, name in other.storage) == (True, False)


def test_an_imported_pack_never_takes_the_place_of_one_that_has_changed_here():
    game = Driver().open(f"; Old\n{STAGE}").press("e").click("trap").click_board(1.5, 2.5)
    text = backup.export(game.app.game.session).text
    game.press("t").typing("New").press("Enter").open(text).open(text)
    library = game.app.game.session.library
    assert sorted(library.get(name).title(0) for name in library.stored()) == ["New", "Old"]
    assert Driver(game.storage).status.startswith("Old. Move 0")
