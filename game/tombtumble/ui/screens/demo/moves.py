"""Moves being played: beat by beat, with a caption for each, and stopping at a mistake."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from functools import partial
from itertools import accumulate
from operator import attrgetter
from typing import Any, NamedTuple

from tombtumble.core.model import FREE_MOVE, Outcome, Turn, count_moves, replay
from tombtumble.core.solver.ideas import Idea, Proof
from tombtumble.core.solver.judge import Judgement, Slip
from tombtumble.core.solver.search import solving
from tombtumble.drawing import marks, reach, theme
from tombtumble.drawing.board import Cue, Shot
from tombtumble.drawing.shapes import Drawing
from tombtumble.puzzles import PUZZLES
from tombtumble.ui.commands import Command
from tombtumble.ui.keymap import Action
from tombtumble.ui.screens.demo import move_track
from tombtumble.ui.screens.demo.demonstration import Demonstration, Subject, Viewer
from tombtumble.ui.screens.demo.frame import DemoLayout
from tombtumble.ui.screens.demo.move_track import Flag
from tombtumble.ui.toolkit.ui import Ui
from tombtumble.ui.toolkit.wording import counted
from tombtumble.ui.widgets.search_progress import SearchProgress

REWIND_SPEED = 3
MOST_SPELLED = 60  # moves, for a screen reader


class Moment(NamedTuple):
    """A place to pause: the start, the end of a beat, the end of the level, or a mistake."""

    turn: int  # 0 is the start
    time: float  # from the start of all the turns, run end to end
    caption: str
    is_beat: bool = False


class MovesDemonstration(Demonstration):
    def __init__(self, subject: Subject, moves: str | None = None, judged: bool = False) -> None:
        """Without moves it finds a shortest win. Anyone else's are `judged`."""
        super().__init__(subject)
        self.heading = "Shortest solution" + (" from here" if self.subject.before else "")
        self.moves, self.finds_solution = moves or "", moves is None
        self.slip: Slip | None = None
        self.ideas: dict[int, list[Idea]] = {}  # by the first turn that shows them
        self.turns = [self.start]
        self._judgement = Judgement(self.rules, self.moves, self.start.state) if judged else None
        self._search = SearchProgress()
        self._moments = [Moment(0, 0, "")]
        self._ends = [0.0]  # when each turn has been shown
        self._cues: list[Cue] = []
        self._counts = [0]  # of the counted moves, after each turn
        self._mistake: int | None = None  # its place among the moments
        self._better: list[Turn] = []
        self._time = 0.0
        self._marked: tuple[object, Drawing, Drawing] = None, [], []

    @property
    def length(self) -> int:
        return len(self._moments) - 1

    @property
    def stop(self) -> int:
        return self._mistake or self.length

    @property
    def settled(self) -> bool:
        return self._time == self._moment.time

    @property
    def mended(self) -> str:
        """The moves up to the first mistake, and then a shortest win; empty if there is none."""
        slip = self.slip
        return self.moves[: slip.place] + slip.better if slip and slip.better else ""

    @property
    def _moment(self) -> Moment:
        return self._moments[self.cursor]

    def again(self, subject: Subject) -> MovesDemonstration:
        return MovesDemonstration(subject, self.moves, judged=bool(self._judgement))

    def from_the_start(self) -> MovesDemonstration:
        return MovesDemonstration(self.subject._replace(before=""))

    def spelled(self) -> str:
        names = (self.move_name(turn.move) for turn in self.turns if turn.move)
        return f"{', '.join(names)}." if len(self.turns) <= MOST_SPELLED else ""

    def tools(self, viewer: Viewer) -> list[Command]:
        better = partial(viewer.show_moves, self.mended, judged=False)
        view = "Close view" if self.whole else "Whole view"
        return [
            *[Command("Better way", "hint", better, Action.BETTER_WAY)] * bool(self.mended),
            Command("The search", "search", viewer.show_search, Action.SHOW_SEARCH),
            *[Command(view, "whole", self._toggle_whole, Action.ZOOM)] * self.board.followed,
        ]

    @property
    def verdict(self) -> str:
        """On judged moves, against the best from where they were played."""
        if not (judgement := self._judgement):
            return ""
        best, here = judgement.par, bool(self.subject.before)
        if not judgement.flaw and judgement.count == best:
            return f"{judgement.verdict} No solution{' from there' * here} is shorter."
        if best is None or best < 0:
            return judgement.verdict + " Nothing wins from there." * bool(best)
        return f"{judgement.verdict} {'The best from there' if here else 'Par'} is {best}."

    def view_fields(self) -> dict[str, Any]:
        return {
            "moves": self.subject.before + self.moves,
            "start": len(self.subject.before),
            "watch": True,
        }

    def slices(self) -> Iterator[None]:
        if self.finds_solution:
            search = solving(self.rules, self.start.state, watch=self._search.watch)
            self.answer, self.moves, _ = yield from search
        if judgement := self._judgement:
            yield from judgement.slices()
            self.slip = next(iter(judgement.slips), None)
            made = count_moves(self.subject.before)
            origin = f"move {made}" if self.subject.before else "the start"
            kind = "An attempt" if judgement.flaw or self.slip else "A solution"
            self.heading = f"{kind} from {origin}"
        for turn in replay(self.rules, self.start.state, self.moves):
            self._add(turn)
            yield
        counted_turns = (
            t.move != FREE_MOVE and t.outcome is not Outcome.REFUSED for t in self.turns[1:]
        )
        self._counts = list(accumulate(counted_turns, initial=0))

    def progress(self) -> tuple[float, str]:
        if self.finds_solution:
            return self._search.report()
        return len(self.turns) / (len(self.moves) + 1), "Checking the moves"

    def study(self) -> Iterator[None]:
        yield from super().study()
        plan, won = self.subject.level.plan, self.turns[-1].outcome is Outcome.WON
        win = self.moves if won else self.mended
        proof = Proof(plan, self.rules)
        needs = yield from proof.needed(PUZZLES[plan.puzzle].ideas, self.start.state, win)
        for idea in needs.proved:
            for number, turn in enumerate(self.turns[1:], 1):
                if idea.shown_by(plan, turn):
                    self.ideas.setdefault(number, []).append(idea)
                    break

    def seek(self, cursor: int) -> None:
        super().seek(cursor)
        self._time = self._moment.time

    def step(self, way: int) -> None:
        self._glide_to(self.cursor + way)

    def leap(self, way: int) -> None:
        turn = self._moment.turn
        if way < 0:
            self._glide_to(self._last_moment_of(turn - 1))
        else:
            self._glide_to(self._last_beat_after(self.cursor))

    def advance(self) -> None:
        """Slow speeds leave time to read, so they rest after every beat."""
        self._glide_to(self._last_beat_after(self.cursor) if self.speed >= 1 else self.cursor + 1)

    def scrub(self, layout: DemoLayout, x: float) -> None:
        self.seek(self._last_moment_of(move_track.moves_at(layout, len(self.turns) - 1, x)))

    def pace(self) -> float:
        following = self._moments[min(self.cursor + 1, self.length)]
        if self.cursor == 0 or self.cursor + 1 == self._mistake or self.speed < 1:
            return 0.6
        return 0.12 if following.is_beat else 0

    def animate(self, seconds: float) -> list[str]:
        before, target = self._time, self._moment.time
        if target < before:
            self._time = max(target, before - seconds * REWIND_SPEED)
            return []
        self._time = min(target, before + seconds)
        first, last = (bisect_left(self._cues, (time,)) for time in (before, self._time))
        return [sound for _, sound in self._cues[first:last]]

    def moves_shown(self) -> str:
        """Watching wins nothing: the last move of the game's own solution is left to the player."""
        left_out = [Outcome.REFUSED] if self._judgement else [Outcome.REFUSED, Outcome.WON]
        turns = self.turns[1 : self._turns_made() + 1]
        return "".join(turn.move for turn in turns if turn.outcome not in left_out)

    def reading(self) -> str:
        return f"move {self._counts[self._moment.turn]} of {self._counts[-1]}"

    def caption(self) -> str:
        moment = self._moment
        if self.cursor == self._mistake:
            return f"{moment.caption} {self.verdict}"
        if self.turns[moment.turn].outcome is Outcome.WON and not moment.is_beat:
            return self._winning_words()
        if self.cursor == 0:
            return self.view.goal(self.subject.level.plan)
        if not moment.is_beat:
            return moment.caption
        words, last = moment.caption, self._last_beat_after(self.cursor - 1)
        before = self._moments[self.cursor - 1]
        if self.playing and self.speed >= 1:
            words = self.narrator.brief(self.turns[moment.turn])
        elif before.turn == moment.turn and before.caption == words:
            words = _led_by("Again", words)
        if self.cursor == last and (ideas := self.ideas.get(moment.turn)):
            words += f" Every solution has such a turn: {ideas[0].meaning}."
        return f"{words} {self.verdict}".strip() if self.cursor == self.length else words

    def draw(self, ui: Ui, layout: DemoLayout, clock: float = 0, still: bool = False) -> None:
        number = bisect_left(self._ends, self._time)
        elapsed = self._time - self._ends[number - 1] if number else self.board.duration(self.start)
        # At a beat's very end the next mover has already turned, which gives its step away.
        shot = Shot(self.turns[number], elapsed - 0.001 * self._is_mid_turn(), clock, still)
        self.aim(ui, layout, shot)
        key = self.cursor, self.settled, self.board.point(0, 0), self.board.unit
        if self._marked[0] != key:
            self._marked = key, *(self._marks(layout) if self.settled else ([], []))
        _, under, over = self._marked
        over = over + reach.rulers(self.board, self.floor, layout.board)
        self.draw_scene(ui, layout, shot, under, over, self.caption())
        flags = [
            Flag(turn, ideas[0].meaning, theme.TURQUOISE) for turn, ideas in self.ideas.items()
        ]
        if self.slip:
            flags.insert(0, Flag(self.slip.place + 1, "first mistake", theme.DANGER))
        icons = [self.move_icon(turn.move) for turn in self.turns[1:]]
        move_track.draw(ui, layout, icons, self._moment.turn, flags)

    def _toggle_whole(self) -> None:
        self.whole = not self.whole

    def _is_mid_turn(self) -> bool:
        return self.settled and self._time not in self._ends[self._moment.turn - 1 :][:2]

    def _add(self, turn: Turn) -> None:
        number, began, duration = len(self.turns), self._ends[-1], self.board.duration(turn)
        self.turns.append(turn)
        self._ends.append(began + duration)
        self._cues += sorted((began + time, sound) for time, sound in self.board.cues(turn))
        told = zip(self.board.beat_ends(turn), self.narrator.beats(turn), strict=True)
        moments = [Moment(number, began + end, words, True) for end, words in told if words]
        if turn.outcome in (Outcome.WON, Outcome.LOST):
            moments.append(Moment(number, 0, f"The level is lost. {turn.cause}"))
        self._moments += [*moments[:-1], moments[-1]._replace(time=self._ends[-1])]
        if self.slip and self.slip.place == number - 1:  # back to just before it, to show better
            self._mistake = len(self._moments)
            self._moments.append(Moment(number, began, self.slip.describe()))
            before = self.turns[-2]
            self._better = [before, *replay(self.rules, before.state, self.slip.better)]

    def _glide_to(self, cursor: int) -> None:
        self._time = self._moment.time  # never more than a step behind
        super().seek(cursor)

    def _last_moment_of(self, turn: int) -> int:
        return max(0, bisect_right(self._moments, turn, key=attrgetter("turn")) - 1)

    def _last_beat_after(self, cursor: int) -> int:
        """The end of the next run of beats in one turn, or the next moment if it is no beat."""
        moments, cursor = self._moments, min(cursor + 1, self.length)
        while cursor < self.length and moments[cursor + 1].is_beat:
            if moments[cursor + 1].turn != moments[cursor].turn:
                break
            cursor += 1
        return cursor

    def _turns_made(self) -> int:
        return self._moment.turn - (self.cursor == self._mistake)

    def _winning_words(self) -> str:
        if self._judgement and self._judgement.flaw:
            return self.verdict
        count = self._counts[-1]
        won = f"Won in {counted(count, 'move')}"
        best = self._judgement.par if self._judgement else count
        if self.subject.before:
            fewest = (
                ", the fewest possible" if count == best else f"; {best} would do" if best else ""
            )
            return f"{won} from here{fewest}. {self.against_par(count)}"
        if count == best:
            return f"{won}. No solution is shorter."
        return f"{won}; par is {best}." if best else f"{won}."

    def _marks(self, layout: DemoLayout) -> tuple[Drawing, Drawing]:
        """Those under the pieces, and those over them."""
        board = self.board
        if not self.slip or self.cursor != self._mistake:
            ended = self.cursor and not self._moment.is_beat
            return self.path(layout, self.turns) if ended else [], []
        before, *better = self._better
        over = marks.verdict(board, before.player, self.slip.move, "close", marks.WRONG)
        for mover, turn in zip(self._better, better, strict=False):
            if turn.move != FREE_MOVE:
                over += marks.verdict(board, mover.player, turn.move, "check", marks.RIGHT)
                break
        return self.path(layout, self._better), over


def _led_by(word: str, sentence: str) -> str:
    return f"{word}, {sentence[0].lower()}{sentence[1:]}"
