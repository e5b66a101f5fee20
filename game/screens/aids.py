"""Help for a stuck player: a hint, the solution, the search, and a way back from a dead end."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Protocol

from game.model.puzzle import Turn, count_moves
from game.model.search import STATE_LIMIT
from game.play.attempt import Attempt
from game.play.guide import Guide, Inquiry
from game.play.shelf import Place
from game.screens.actions import Action, Command
from game.screens.dialogs import Choice, wait_for
from game.screens.game import Game
from game.screens.playback import Playback, Reel
from game.screens.search_playback import SearchPlayback
from game.screens.ui import counted


class Player(Protocol):
    game: Game
    place: Place
    attempt: Attempt
    guide: Guide
    hint: str

    def cut(self) -> None:
        """Show and save the attempt as it now stands."""

    def save(self) -> None: ...


class Aids:
    def __init__(self, player: Player) -> None:
        self._player = player
        self._game, self._attempt, self._guide = player.game, player.attempt, player.guide
        self._rules = player.attempt.rules

    def rewind_command(self) -> Command:
        hopeless = self._guide.can_win(self._attempt.state) is False and self._guide.par != -1
        return Command("Rewind", "rewind", self._rewind, Action.REWIND, hopeless)

    def dead_end(self) -> str:
        """Says that there is no way to win, and where there last was one."""
        back = self._guide.steps_back_to_hope(self._attempt)
        if back is None:
            return "This level cannot be won."
        step = self._attempt.steps[self._attempt.cursor - back]
        moves = counted(self._attempt.count - step.spent, "move")
        if self._guide.can_win(step.state):
            return f"No way to win from here. The last winnable position was {moves} back."
        return f"No way to win from here, nor from anywhere less than {moves} back."

    def hint(self) -> None:
        move = self._guide.hint(self._attempt.state)
        if move is None:
            self._inquire(self._attempt.turn, lambda _: self.hint())
        elif move:
            self.note_help()
            self._player.hint = move
            self._game.sounds.append("hint")
        else:
            self._offer_way_back()

    def solution(self, from_start: bool = False) -> None:
        start = self._start(from_start)
        can_win = self._guide.can_win(start.state)
        if can_win is False:
            self._offer_way_back()
        elif self._guide.atlas.can_win(start.state):
            self.watch(start, "".join(self._guide.atlas.way_from(start.state)))
        else:
            self._inquire(start, partial(self._show_found, start))

    def search(self, from_start: bool = False) -> None:
        start = self._start(from_start or self._attempt.lost)

        def show(inquiry: Inquiry) -> None:
            self.note_help()
            reel = self._reel(start, inquiry.solution.moves, partial(self.search, True))
            self._game.push(SearchPlayback(self._game, reel, inquiry))

        self._inquire(start, show, with_frontiers=True)

    def watch(self, start: Turn, moves: str, heading: str = "Shortest solution") -> None:
        self.note_help()
        reel = self._reel(start, moves, partial(self.solution, True))
        self._game.push(
            Playback(self._game, reel, f"{heading}, {counted(count_moves(moves), 'move')}")
        )

    def note_help(self) -> None:
        if not self._attempt.helped and not self._attempt.won:
            self._attempt.helped = True
            self._player.save()

    def _start(self, from_start: bool) -> Turn:
        return self._rules.opening if from_start or self._attempt.won else self._attempt.turn

    def _reel(self, start: Turn, moves: str, from_start: Callable[[], None]) -> Reel:
        before = self._attempt.moves if start.move else ""

        def take_over(watched: str) -> None:
            self._attempt.helped = True
            if self._attempt.moves != before:
                self._attempt.restart()
            for move in watched:
                self._attempt.play(move)
            self._player.cut()

        return Reel(self._player.place, self._rules, start, before, moves, take_over, from_start)

    def _show_found(self, start: Turn, inquiry: Inquiry) -> None:
        if inquiry.search.found:
            self.watch(start, inquiry.solution.moves)
        else:
            self._offer_way_back()

    def _inquire(
        self, start: Turn, then: Callable[[Inquiry], None], with_frontiers: bool = False
    ) -> None:
        inquiry = Inquiry(self._rules, start.state)

        def report() -> tuple[float, str]:
            seen = len(inquiry.search.came_from)
            return seen / STATE_LIMIT, f"{seen:,} states seen, of at most {STATE_LIMIT:,}"

        def finish() -> None:
            if inquiry.search.too_large:
                text = f"The search passed {STATE_LIMIT:,} states. The level can still be played."
                self._game.push(Choice(self._game, "Too large to solve", text))
            else:
                self._guide.learn(inquiry)
                then(inquiry)

        slices = inquiry.slices_with_frontiers() if with_frontiers else inquiry.slices()
        wait_for(self._game, "Searching", slices, report, finish)

    def _offer_way_back(self) -> None:
        from_start = Command(
            "Solution from the start", "solution", partial(self.solution, True), Action.SOLUTION
        )
        hope = self._guide.steps_back_to_hope(self._attempt) is not None
        options = [self.rewind_command(), from_start] if hope else []
        self._game.push(Choice(self._game, "No solution", self.dead_end(), *options))

    def _rewind(self) -> None:
        self.note_help()
        back = self._guide.steps_back_to_hope(self._attempt) or 0
        self._attempt.seek(self._attempt.cursor - back)
        self._game.sounds.append("undo")
        self._player.cut()
