"""Rewards, each a scene of its own: a chapter's treasure, the door of the seals, and the ending."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from tombtumble.drawing import finale, scenery, theme
from tombtumble.drawing.easing import ease_out, progress
from tombtumble.drawing.shapes import Box, Point, Rect, Sprite, faded
from tombtumble.puzzles import PUZZLES
from tombtumble.session.campaign.campaign import ACTS_BEFORE_THE_DOOR
from tombtumble.session.campaign.standing import DOOR, ENDING
from tombtumble.session.packs.origins import Chapter
from tombtumble.ui.commands import BareKeys, Command
from tombtumble.ui.game import Game, Screen
from tombtumble.ui.keymap import Action
from tombtumble.ui.toolkit.layout import GAP, MARGIN, grid, shares
from tombtumble.ui.toolkit.plates import draw_caption, draw_plate
from tombtumble.ui.toolkit.ui import Ui
from tombtumble.ui.toolkit.wording import counted

LAST_ENTRY = (
    "The last stone is home and the guardians sleep. I came out at sunrise, and did not run."
)
CREDITS = (
    "Tomb & Tumble follows PopCap's Mummy Maze Deluxe and Damien Clarke's Bloxorz. "
    "Set in Cinzel and Noto Sans. Made with Python, pygame-ce and Pyodide. Thank you for playing."
)


def treasure(chapter: Chapter, rect: Rect, alpha: float = 1) -> Sprite:
    return Sprite(f"treasures/{chapter.treasure}.svg", rect, alpha)


Arrive = Callable[[Chapter], None]  # turns the map to the chapter that a reward leads to


def next_reward(game: Game, arrive: Arrive) -> Reward | None:
    """The scene of a prize that is won, and has not been seen to its end."""
    standing = game.session.standing
    if not standing.prizes.to_be_shown:
        return None
    for chapter in game.session.campaign.chapters:
        if standing.is_to_be_shown(chapter.treasure):
            return Treasure(game, arrive, chapter)
    if standing.is_to_be_shown(DOOR):
        return Door(game, arrive)
    return Ending(game, arrive) if standing.is_to_be_shown(ENDING) else None


class Reward(Screen):
    """It stands on the map, to which it leads back."""

    lively = quiet = True
    seconds = 2.0  # until it has arrived
    prize = heading = words = ""
    tally = ""  # the bookkeeping, which stands apart from the journal's words

    def __init__(self, game: Game, arrive: Arrive) -> None:
        super().__init__(game)
        self.arrive = arrive
        self.acts, self.standing = game.session.campaign.acts, game.session.standing

    @property
    def moving(self) -> bool:
        return self.elapsed < self.seconds

    @property
    def elapsed(self) -> float:
        return 60 if self.game.reduced_motion else self.age

    def status(self) -> str:
        return f"{self.heading}. {self.words} {self.tally}".strip()

    def lead_to(self, chapter: Chapter) -> None:
        """By way of any other prize that waits."""
        self.standing.note_shown(self.prize)
        if following := next_reward(self.game, self.arrive):
            self.game.replace(following)
        else:
            self.game.pop()
            self.arrive(chapter)

    def draw_words(self, ui: Ui, *commands: Command) -> Rect:
        """The heading, the words and the buttons. Gives the room between them."""
        page = ui.window.inset(12, 8 if ui.short else 24).narrowed(640)
        heading, page = page.cut_top(48)
        heading = heading.narrowed(round(ui.width(self.heading, 30, "display")) + 40)
        draw_plate(ui, heading)
        ui.text(self.heading, heading.inset(12, 0), 30, theme.GOLD, "display")
        buttons, page = page.cut_foot(48, GAP)
        if self.tally:
            tally, page = page.cut_foot(30 if ui.short else 46)
            draw_caption(ui, tally, self.tally, 13, theme.MUTED)
        words, page = page.cut_foot(46 if ui.short and self.tally else 58 if ui.short else 86)
        draw_caption(ui, words, self.words, 17)
        ui.row(buttons.narrowed(220 * len(commands)), commands, primary=commands[0])
        return page


class Treasure(Reward):
    def __init__(self, game: Game, arrive: Arrive, chapter: Chapter) -> None:
        super().__init__(game, arrive)
        self._chapter, self._next = chapter, self.standing.next_treasure(chapter)
        self.prize, wins = chapter.treasure, self.standing.wins(chapter)
        stars = sum(win.stars for win in wins if win)
        stars_won = f"{stars} of {3 * len(wins)} stars"
        if helped := sum(win.helped for win in wins if win):
            stars_won += f", and help on {counted(helped, 'level')}"
        self.heading, self.words = "Treasure found", f"You won {chapter.prize}, with {stars_won}."
        if chapter.is_act:
            self.heading = chapter.prize[0].upper() + chapter.prize[1:]
            self.words = chapter.afterword
            self.tally = f"Won with {stars_won}. {self._outlook()}".strip()
        game.sounds.append("treasure")

    def _outlook(self) -> str:
        missing = [act for act in self.acts if not self.standing.has_treasure(act)]
        if locks := sum(act.number < ACTS_BEFORE_THE_DOOR for act in missing):
            return f"The door needs {counted(locks, 'more seal')}."
        return f"The ending needs {counted(len(missing), 'more seal')}." if missing else ""

    def back(self) -> None:
        """The door is seen on reaching it, even if it holds."""
        if self._chapter == self.acts[ACTS_BEFORE_THE_DOOR - 1]:
            self.standing.note_shown(self.prize)
            self.game.replace(Door(self.game, self.arrive))
        else:
            self.lead_to(self._next or self._chapter)

    def draw(self, ui: Ui) -> None:
        age, clock, chapter = self.elapsed, self.game.ambient_clock, self._chapter
        ui.shapes += PUZZLES[chapter.puzzle].view().backdrop(ui.window, chapter.place, clock)
        ui.shapes.append(Box(ui.window, faded(theme.NIGHT, 0.45)))
        stage = self.draw_words(ui, Command("Onward", "next", self.back, Action.CONFIRM))
        size = round(min(300, stage.height * 0.7, stage.width * 0.6))
        ui.shapes += scenery.celebration(stage.centre, min(300, stage.height * 0.55), age, clock)
        risen = ease_out(progress(age, 0, 0.8))
        plinth = Rect.around(stage.centre, size, size).moved(0, 50 * (1 - risen))
        ui.shapes.append(treasure(chapter, plinth, risen))


class Door(Reward):
    prize, seconds = DOOR, finale.DOOR_SECONDS

    def __init__(self, game: Game, arrive: Arrive, beyond: Chapter | None = None) -> None:
        """`beyond` is where the player wants to go, if not to the first act behind it."""
        super().__init__(game, arrive)
        locks = self.acts[:ACTS_BEFORE_THE_DOOR]
        self._beyond = beyond or self.acts[ACTS_BEFORE_THE_DOOR]
        game.sounds += [] if beyond else ["treasure"]
        self._missing = [act for act in locks if not self.standing.has_treasure(act)]
        self._seals = [None if act in self._missing else act.treasure for act in locks]
        self.heading, self.words = "The door opens", "Nine seals, and every one fits."
        if self._missing:
            self.heading = "The door holds"
            self.words = (
                f"It lacks {counted(len(self._missing), 'seal')}. There is a crawlway beside it, "
                "but the journey cannot end without them all."
            )

    def back(self) -> None:
        self.lead_to(self.standing.next_treasure(self.acts[-1]) or self.acts[-1])

    def draw(self, ui: Ui) -> None:
        ui.shapes += finale.door(ui.window, self._seals, self.elapsed, self.game.ambient_clock)
        if self._missing:
            crawl = Command("Crawl through", "next", partial(self.lead_to, self._beyond))
            self.draw_words(ui, Command("Find the seals", "world", self.back), crawl)
        else:
            self.draw_words(ui, Command("Go in", "next", self.back, Action.CONFIRM))


class Ending(Reward):
    prize, seconds = ENDING, finale.ENDING_SECONDS
    heading = "The End"

    def __init__(self, game: Game, arrive: Arrive) -> None:
        super().__init__(game, arrive)
        game.sounds.append("treasure")
        levels = [win for act in self.acts for win in self.standing.wins(act)]
        wins = list(filter(None, levels))
        self._totals = {
            "levels": f"{len(wins)}/{len(levels)}",
            "stars": f"{sum(win.stars for win in wins)}/{3 * len(levels)}",
            "unaided": str(sum(not win.helped for win in wins)),
            "moves": f"{sum(win.length for win in wins):,}",
        }
        totals = ", ".join(
            f"{value.replace('/', ' of ')} {name}" for name, value in self._totals.items()
        )
        self.words = f"{LAST_ENTRY} {totals}. {CREDITS}"

    def back(self) -> None:
        """While the scene plays, a key only hurries it."""
        if self.moving:
            self.age = self.seconds
        else:
            self.lead_to(self.acts[-1])

    def keys(self) -> BareKeys:
        return {Action.CHOOSE: self.back} if self.moving else {}

    def press(self, point: Point) -> None:
        self.age = max(self.age, self.seconds)

    def draw(self, ui: Ui) -> None:
        seals, window = [act.treasure for act in self.acts], ui.window
        ui.shapes += finale.ending(window, seals, self.elapsed, self.game.ambient_clock)
        if self.moving:
            return
        if ui.upright:
            panel = window.inset(MARGIN).foot(356).narrowed(420)
        else:
            panel = window.inset(10, 6).right_side(380).shortened(380)
        draw_plate(ui, panel)
        heading, entry, totals, credits, _ = shares(panel.inset(16, 10), (5, 7, 7, 10, 6))
        ui.text(self.heading, heading, 34, theme.GOLD, "display")
        ui.paragraph(LAST_ENTRY, entry, 16)
        for cell, (name, value) in zip(grid(totals, 4, 1), self._totals.items(), strict=True):
            ui.text(value, cell.moved(0, -9), 21, theme.GOLD)
            ui.text(name, cell.moved(0, 14), 13, theme.MUTED)
        ui.paragraph(CREDITS, credits, 13, theme.MUTED)
        archive = self.game.session.campaign.archive
        close = Command("Close the journal", "check", self.back)
        more = Command("The archive", "world", partial(self.lead_to, archive[0]))
        ui.row(panel.inset(12).foot(48), [close, more], 8, close)
