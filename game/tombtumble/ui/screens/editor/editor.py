"""Editing one level of a pack, on the game's own board."""

from __future__ import annotations

import json
from collections.abc import Callable
from functools import partial

from tombtumble.core.editing import WIRE
from tombtumble.core.model import Level, Plan, centre_of, spell_square
from tombtumble.drawing import marks, theme
from tombtumble.drawing.board import Shot
from tombtumble.drawing.shapes import Drawing, Rect
from tombtumble.files.lines import misreading
from tombtumble.files.rewriting import source_of
from tombtumble.session.packs.bookmark import Bookmark
from tombtumble.session.packs.pack import Pack
from tombtumble.ui.commands import Command
from tombtumble.ui.game import Game, Screen
from tombtumble.ui.keymap import Action
from tombtumble.ui.screens.demo.gif_saving import gif_command
from tombtumble.ui.screens.editor import saving
from tombtumble.ui.screens.editor.board_dialog import BoardDialog
from tombtumble.ui.screens.editor.canvas import Canvas
from tombtumble.ui.screens.editor.findings import Findings
from tombtumble.ui.screens.editor.places import editor_places
from tombtumble.ui.screens.editor.starting import offer_new_level
from tombtumble.ui.screens.editor.suggesting import Offer, suggest
from tombtumble.ui.toolkit.layout import GAP, grid
from tombtumble.ui.toolkit.plates import draw_plate
from tombtumble.ui.toolkit.ui import Ui
from tombtumble.ui.toolkit.wording import counted, par_reading
from tombtumble.ui.widgets.board_screen import Places, draw_gauge, draw_message
from tombtumble.ui.widgets.dialogs import Choice, Prompt
from tombtumble.ui.widgets.reloading import Reloader
from tombtumble.ui.widgets.sharing import sharing_commands

DRAWN_SOLUTION = "The editor draws the solution, which counts as help."


class Editor(Canvas):
    def __init__(
        self, game: Game, bookmark: Bookmark, play: Callable[[Game, Bookmark, bool], Screen]
    ) -> None:
        self.bookmark = bookmark = game.session.library.editable(bookmark)
        self.pack, self._play = bookmark.pack, play
        super().__init__(game, bookmark.level, self.pack.place)
        game.session.library.note_open(bookmark)
        self._reloader = Reloader(game, self.pack)
        self._shows_path = True
        # Writing a level may change its letters, so each is remembered as it was drawn.
        self._as_drawn: dict[str, Level] = {}
        self._refresh()
        if bookmark.mistake and bookmark.mistake.square:
            self.cursor = centre_of(bookmark.mistake.square)
        if not bookmark.mistake:
            game.session.progress.note_help(bookmark.level.plan)

    @property
    def address(self) -> str:
        unstored = "" if self.game.session.library.is_stored(self.pack) else self.bookmark.source
        return json.dumps(
            ["editor", self.pack.id, self.bookmark.identity, self.pack.name, unstored]
        )

    def status(self) -> str:
        at = spell_square((int(self.cursor[0]), int(self.cursor[1])))
        words = self._offer.words if self._offer else self._findings.summary
        return f"Editing {self._title()}. {words} Brush: {self.brush}, at {at}. {self.note}".strip()

    def commands(self) -> list[Command]:
        commands = [*self._answers(), *super().commands(), *self._tools(), *self._more()]
        return [command._replace(run=partial(self._after_stroke, command)) for command in commands]

    def storage_changed(self) -> None:
        self._catch_up()

    def tick(self, seconds: float) -> None:
        if not self.gesture:
            self._reloader.tick()
            self._catch_up()

    def change(self, level: Level, amend: bool = False) -> None:
        if level != self._committed:
            self.bookmark.rewrite(level._replace(plan=self.brushes.finished(level.plan)), amend)
            self._as_drawn[self.bookmark.source] = level
            self._refresh()

    def add_pasted(self, pasted: Pack) -> None:
        """After this level, or in place of a board that is still empty."""
        self._add_sources(*self.pack.with_its_line_ends(pasted.sources))
        if self.level == Level(self.brushes.BLANK):
            self.bookmark.delete()
        self.game.notify(f"Added {counted(len(pasted.sources), 'level')} to {self.pack.name}.")

    def save(self) -> None:
        saving.save(self.game, self.pack)

    def _marks(self) -> Drawing:
        wiring = self.brush == WIRE and not self._offer  # the path would pass for a wire
        shown = self._shows_path and self._findings.plan == self.level.plan and not wiring
        return self._findings.path(self.board) if shown else []

    def draw(self, ui: Ui) -> None:
        roomy = not ui.upright and ui.window.height >= 600
        tools = [*self._level_tools(), *self._tools()] if roomy else self._tools()
        shot = Shot(None, 0, self.game.ambient_clock, self.game.reduced_motion)
        places = editor_places(ui.window, len(tools), self.view.wide)
        self.draw_board(ui, places.board, shot, self._marks)
        for spot in self._offer.spots if self._offer else []:
            ui.shapes += marks.cursor(self.board, spot, theme.DANGER)
        if not self._offer:
            self.draw_pointing(ui, places.board)
        if self._findings.plan == self.level.plan:
            self._findings.draw_marks(ui, self.board)
        if places.tools[0].width < 70:
            tools = [each._replace(label=self._short_label(each)) for each in tools]
        self.draw_frame(ui, places, self._title(), self._subtitle(), tools)
        par = "–" if self._findings.mistake else par_reading(self._findings.par)
        size = "{}×{}".format(*self.level.plan.shape)
        draw_gauge(ui, places.gauge, {"size": size, "par": par})
        ui.target(places.title, Command("Title", "", self._retitle))
        ui.target(places.gauge, Command("Size", "", self._reshape))
        self._draw_words(ui, places, roomy, self._draw_pad(ui, places.pad))

    def _short_label(self, tool: Command) -> str:
        aim = "Solvable" if self._findings.par == -1 else "Harder"
        short: dict[object, str] = {Action.SUGGEST: aim, Action.ADD: "Add", Action.RESHAPE: "Size"}
        return short.get(tool.action, tool.label)

    def _draw_words(self, ui: Ui, places: Places, roomy: bool, pointed_at: str | None) -> None:
        """Where the findings have no panel, they share the line under the board with advice."""
        note = self.advice(pointed_at) if pointed_at else self._reloader.trouble or self.note
        words, colour = note or self.advice(self.brush), theme.SAND
        if roomy:
            self._findings.draw_panel(ui, places.gauge.below(0, 8))
        elif not note:
            words, colour = self._findings.summary, self._findings.colour
        if self._offer:
            words, colour = self._offer.words, theme.GOLD
        draw_message(ui, places.message, words, colour)

    def _draw_pad(self, ui: Ui, area: Rect) -> str | None:
        """Gives the brush that the pointer is over."""
        if not ui.upright:
            area = area.foot(min(area.height, 148 if self._offer else 200))
        if answers := self._answers():
            rect, columns = (area.inset(0, 22), 3) if ui.upright else (area, 1)
            ui.grid(rect, columns, answers, primary=answers[0])
            return None
        if ui.show_keys and not ui.upright and not ui.short:
            self._draw_keys(ui, area.top(44).moved(0, -44 - GAP))
        return self.draw_brushes(ui, area)

    def _draw_keys(self, ui: Ui, area: Rect) -> None:
        """Those that the brushes' small buttons have no room for."""
        phrase = self.game.keymap.phrase
        lines = (
            phrase(Action.ERASE, "Right button or {}: erase"),
            phrase(Action.PAINT, "Arrows, {}: aim, paint"),
        )
        draw_plate(ui, area)
        for row, line in zip(grid(area.inset(4), 1, 2, 0), lines, strict=True):
            ui.text(line, row, 13, theme.MUTED)

    def _title(self) -> str:
        return self.level.title or f"Untitled {self.view.level_noun}"

    def _subtitle(self) -> str:
        if self.bookmark.is_gone:
            return "Deleted elsewhere. Any change brings it back."
        count = len(self.pack.levels)
        parts = ([f"{self.bookmark.index + 1} of {count}"] if count > 1 else []) + [self.pack.name]
        return " · ".join(parts + (["not saved"] if self.pack.unsaved else []))

    def _refresh(self) -> None:
        self._source = source = self.bookmark.source
        self._committed = self._as_drawn.get(source, self.bookmark.level)
        self._offer: Offer | None = None
        self.show(self._committed)
        self._findings = Findings(self.level.plan, self.bookmark.mistake)
        self.game.jobs.start(self, "findings", self._findings.slices())

    def _catch_up(self) -> None:
        """Another window, or a text editor, may have changed the level."""
        if self.bookmark.source == self._source or self not in self.game.stack:
            return
        self.gesture = None
        if self.bookmark.level.plan.puzzle == self.puzzle:
            self._refresh()
        else:  # a dialog above would be for the other puzzle too
            while self in self.game.stack:
                self.game.pop()
            self.game.push(Editor(self.game, self.bookmark, self._play))

    def _after_stroke(self, command: Command) -> None:
        self.let_go()
        command.run()

    def _can_step(self, step: int) -> bool:
        """Only changes to this level are undone here; the pack's list undoes any."""
        change, now = self.pack.history.peek(step), self.pack.contents
        mine = change and change.contents.differs_only_in(self.bookmark.identity, now)
        return bool(mine or (step < 0 and self.level != self._committed))

    def _step(self, step: int) -> None:
        if self._can_step(step):
            self.pack.step(step)
            self.held, self.note = None, ""
            self._catch_up()

    def _when_finished(self, command: Command) -> Command:
        def run() -> None:
            if self._findings.mistake:
                self.game.push(Choice(self.game, "Not finished yet", self._findings.verdict))
            else:
                command.run()

        return command._replace(run=run)

    def _try_out(self) -> None:
        trial = Pack.of(self.pack.name, self.level._replace(title=self._title()))
        self.game.push(self._play(self.game, Bookmark(trial), True))

    def _suggest(self, *refused: Plan) -> None:
        def take(offer: Offer) -> None:
            if self.level.plan == plan:  # another window may have changed it meanwhile
                self.change(self.level._replace(plan=offer.plan))
                self._offer, self.held, self.note = offer, None, ""

        plan = self.level.plan
        suggest(self.game, plan, refused, take)

    def _answers(self) -> list[Command]:
        def keep() -> None:
            self._offer = None

        def another() -> None:
            assert self._offer
            refused = *self._offer.refused, self._offer.plan
            self._step(-1)
            self._suggest(*refused)

        answers = [
            Command("Keep", "check", keep, Action.CONFIRM),
            Command("Another", "wand", another),
            Command("Undo it", "undo", partial(self._step, -1), Action.BACK),
        ]
        return answers if self._offer else []

    def _add(self, level: Level) -> None:
        self._add_sources(source_of(level, self.pack.saved.line_end))

    def _add_sources(self, *sources: str) -> None:
        index = self.bookmark.index + 1
        self.pack.insert(index, *sources)
        self.game.replace(Editor(self.game, Bookmark(self.pack, index), self._play))

    def _ask(self, heading: str, text: str, changed: Callable[[str], Level]) -> None:
        def accept(new: str) -> None:
            self.change(changed(new))

        self.game.push(Prompt(self.game, heading, text, accept, lambda x: misreading(changed(x))))

    def _retitle(self) -> None:
        self._ask("Title", self.level.title, lambda new: self.level._replace(title=new))

    def _introduce(self) -> None:
        old = " ".join(self.level.intro)
        self._ask(
            "Introduction", old, lambda new: self.level._replace(intro=((new,) if new else ()))
        )

    def _write_question(self) -> None:
        old = self.level.question
        self._ask("Question, before the hint", old, lambda new: self.level._replace(question=new))

    def _write_hint(self) -> None:
        self._ask("Hint", self.level.hint, lambda new: self.level._replace(hint=new))

    def _reshape(self) -> None:
        self.game.push(BoardDialog(self.game, lambda: self.level, self.change))

    def _toggle_path(self) -> None:
        self._shows_path = not self._shows_path

    def _show_more(self) -> None:
        self.game.push(Choice(self.game, "More", "", *self._more()))

    def _tools(self) -> list[Command]:
        aim = "Make solvable" if self._findings.par == -1 else "Make harder"
        return [
            Command(
                "Undo", "undo", partial(self._step, -1), Action.UNDO_CHANGE, self._can_step(-1)
            ),
            Command("Redo", "redo", partial(self._step, 1), Action.REDO_CHANGE, self._can_step(1)),
            self._when_finished(Command(aim, "wand", self._suggest, Action.SUGGEST)),
            self._when_finished(Command("Play", "play", self._try_out, Action.TRY_OUT)),
            Command("Save", "save", self.save, Action.SAVE),
            Command("More", "menu", self._show_more, Action.MENU),
        ]

    def _level_tools(self) -> list[Command]:
        return [
            Command(
                "Add a level", "plus", partial(offer_new_level, self.game, self._add), Action.ADD
            ),
            Command("Title", "title", self._retitle, Action.RETITLE),
            Command("Size, mirror", "whole", self._reshape, Action.RESHAPE),
        ]

    def _more(self) -> list[Command]:
        game, bookmark = self.game, self.bookmark
        path = "Hide the path" if self._shows_path else "Show the path"
        changed = bool(bookmark.saved_source)
        return [
            *self._level_tools(),
            Command("Introduction", "help", self._introduce),
            Command("Question", "hint", self._write_question),
            Command("Hint", "hint", self._write_hint),
            Command(path, "solution", self._toggle_path, Action.SHOW_PATH),
            self.whole_view_command(Action.ZOOM),
            *map(self._when_finished, sharing_commands(game, bookmark.level, Action.SHARE)),
            self._when_finished(gif_command(game, bookmark.level, self.pack.place)),
            *saving.save_as_commands(game, self.pack),
            Command("Discard changes", "erase", bookmark.discard_changes, enabled=changed),
        ]
