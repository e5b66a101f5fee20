"""Help for a stuck player: a hint, the solution, the search, and a way back from a dead end."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from tombtumble.core.model import WON, Outcome, State, replay
from tombtumble.core.solver.search import Solution, solving
from tombtumble.files.answers import separate_answers
from tombtumble.files.links import Link
from tombtumble.files.moves import read_moves
from tombtumble.session.play.playthrough import Playthrough
from tombtumble.ui.commands import Command, Run
from tombtumble.ui.game import Screen
from tombtumble.ui.jobs import Priority
from tombtumble.ui.keymap import Action
from tombtumble.ui.screens.demo.choosing import of_link
from tombtumble.ui.screens.demo.demonstration import Subject
from tombtumble.ui.screens.demo.moves import MovesDemonstration
from tombtumble.ui.screens.demo.search import SearchDemonstration
from tombtumble.ui.screens.demo.watching import watch
from tombtumble.ui.screens.play import captions
from tombtumble.ui.widgets.dialogs import Choice, wait_for
from tombtumble.ui.widgets.search_progress import SearchProgress, say_too_large

MOST_ANSWERS = 10  # that are offered, of those pasted together


class Aids:
    def __init__(self, screen: Screen, playthrough: Playthrough, on_hint: Run) -> None:
        self._screen, self._playthrough, self._on_hint = screen, playthrough, on_hint
        self._game, self._rules = screen.game, playthrough.rules
        self._attempt, self._guide = playthrough.attempt, playthrough.guide

    def hint_command(self) -> Command:
        return Command("Hint", "hint", self._hint, Action.HINT, not self._attempt.won)

    def restart_command(self) -> Command:
        return Command("Restart", "restart", self._playthrough.restart, Action.RESTART)

    def rewind_command(self) -> Command:
        """It is offered whether or not there is a mistake, or that would give the answer away."""
        of_use = self._attempt.count > 0 and not self._attempt.won and self._guide.par != -1
        return Command("Rewind to my mistake", "rewind", self._rewind, Action.REWIND, of_use)

    def subject(self, before: str = "") -> Subject:
        """The level, to be demonstrated after those moves. That counts as help."""
        playthrough, bookmark = self._playthrough, self._playthrough.bookmark
        playthrough.note_help()
        return Subject(
            playthrough.level, bookmark.title, bookmark.pack.place, before, self._playthrough.arrive
        )

    def solution(self, from_start: bool = False) -> None:
        from_start |= self._attempt.won
        state = self._rules.opening.state if from_start else self._attempt.state
        before = "" if from_start else self._attempt.moves
        self._with_way(
            state,
            lambda way: watch(self._game, MovesDemonstration(self.subject(before), way)),
            self._show_why,
        )

    def search(self) -> None:
        watch(self._game, SearchDemonstration(self.subject(self._attempt.moves)))

    def follow(self, link: Link) -> None:
        """Do what a link to this level asks for."""
        if self._ending(link.moves) or link.search or link.watch or not link.controls:
            watch(self._game, of_link(self.subject(), link), link.controls, link.step)
        elif link.moves:
            self._playthrough.arrive(link.moves)

    def paste(self, text: str, here: str | None = None) -> None:
        """Judge and show moves: from the start if they win from there, or else from `here`.

        That is where the player stands, unless it is given.
        """

        def judge(moves: str) -> None:
            before = self._attempt.moves * (not self._attempt.over) if here is None else here
            subject = self.subject("" if self._ending(moves) is Outcome.WON else before)
            watch(self._game, MovesDemonstration(subject, moves, judged=True))

        if len(answers := separate_answers(text, self._rules.moves)) < 2:
            judge(read_moves(text, self._rules.moves))
            return
        options = [
            Command(
                f"Answer {number}: {moves[:20]}{'…' * (len(moves) > 20)}", "", partial(judge, moves)
            )
            for number, moves in enumerate(answers[:MOST_ANSWERS], 1)
        ]
        joined = Command("All of them, as one", "", partial(judge, "".join(answers)))
        words = f"These {len(answers)} lines may be one answer or several."
        self._game.push(Choice(self._game, "Which is to be judged?", words, *options, joined))

    def _show_why(self) -> None:
        watch(self._game, SearchDemonstration(self.subject()))

    def _ending(self, moves: str) -> Outcome | None:
        """Of moves from the level's start. None where they leave it unfinished."""
        outcomes = (turn.outcome for turn in replay(self._rules, self._rules.opening.state, moves))
        return next((each for each in outcomes if each in (Outcome.WON, Outcome.LOST)), None)

    def _hint(self) -> None:
        playthrough, hints = self._playthrough, self._playthrough.hints

        def note_hint() -> None:
            playthrough.note_help()
            self._on_hint()
            self._game.sounds.append("hint")

        def give(way: str) -> None:
            note_hint()
            if hints.move:  # there is no more to tell
                self._game.say(captions.hint(playthrough))
            thinking = hints.ask(self._attempt.state, way)
            self._game.jobs.start(self._screen, "hint", thinking, Priority.AWAITED)

        if hints.give_authors():
            note_hint()
        else:
            self._with_way(self._attempt.state, give)

    def _rewind(self) -> None:
        def say_so(_: str) -> None:
            self._playthrough.note_help()
            self._game.notify("It can still be won from here. Asking counts as help.")

        if self._playthrough.hopeless:
            self._game.notify("Rewinding counts as help. Undo does not.")
            self._playthrough.rewind()
            self._game.sounds.append("undo")
        else:
            self._with_way(self._attempt.state, say_so)

    def _with_way(
        self, state: State, then: Callable[[str], None], never: Callable[[], None] | None = None
    ) -> None:
        """Go on with a shortest win, after a search if none is known. `never` is for par -1."""
        way = self._guide.way(state)
        if way is None:
            self._search_from(state, partial(self._with_way, state, then, never))
        elif way or state == WON:
            then(way)
        elif never and self._guide.par == -1:
            never()
        else:
            self._offer_way_back()

    def _search_from(self, state: State, then: Callable[[], None]) -> None:
        progress = SearchProgress()

        def finish(solution: Solution) -> None:
            if solution.answer is None:
                say_too_large(self._game)
            else:
                self._guide.learn(state, solution)
                then()

        search = solving(self._rules, state, watch=progress.watch)
        wait_for(self._game, "Searching", search, progress.report, finish)

    def _offer_way_back(self) -> None:
        if self._guide.par != -1:
            self._playthrough.note_help()  # it names the move
        options = [Command("See why", "search", self._show_why)]
        if self._guide.steps_back_to_hope(self._attempt) is not None:
            solution = partial(self.solution, from_start=True)
            from_start = Command("Solution from the start", "solution", solution, Action.SOLUTION)
            options = [self.rewind_command(), self.restart_command(), from_start]
        self._game.push(
            Choice(self._game, "No way to win", captions.dead_end(self._playthrough), *options)
        )
