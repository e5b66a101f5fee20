"""When each beat of a turn is shown, and what is heard. Times are in seconds."""

from __future__ import annotations

import math
from enum import Enum
from functools import lru_cache
from typing import NamedTuple

from tombtumble.core.model import Outcome, Square, Turn
from tombtumble.drawing.board import Cue
from tombtumble.drawing.easing import between, progress, smooth
from tombtumble.puzzles.maze.pieces import BODIES, WAIT
from tombtumble.puzzles.maze.rules import Figure, MazeBeat

BETWEEN_LURCHES = 0.055
CROWDED_PACE = 0.85  # for a turn with more than two beats of monsters
FOOTFALL = 0.6  # how far through a step the foot presses a key
GATE_SLIDE = 0.14
KEY_SPIN = 0.36
JOLT = 0.2  # for which the chamber shakes
PAUSE = 0.3  # at least, so that a wait is seen even with no monsters
FIGHT = 0.36
PUSH = 0.3
REFUSAL = 0.75  # for which a push shows what was in its way
CRUSH = 0.4
SINK = 0.45
GRIND = 0.5  # of the stairs, as they open
ENDING = 0.8


class Ending(Enum):
    """A closing scene, by the name of its sound."""

    CAUGHT = "caught"
    TRAP = "trap"
    STONE_LOST = "fall"
    ESCAPE = "win"


class Span(NamedTuple):
    beat: MazeBeat
    start: float
    length: float  # of the step itself
    end: float  # after any gate has slid, any fight is over and the stone has settled
    fights: tuple[Square, ...]

    @property
    def arrival(self) -> float:
        return self.start + self.length

    @property
    def footfall(self) -> float:
        return self.arrival if self.beat.push else self.start + FOOTFALL * self.length

    @property
    def crushes(self) -> bool:
        return bool(self.beat.push) and not all(each.survives for each in self.beat.figures)

    @property
    def sinks(self) -> bool:
        return self.beat.sinks

    @property
    def opens_the_stairs(self) -> bool:
        return self.sinks and not self.beat.sockets

    @property
    def toggles(self) -> bool:
        return self.beat.gates_open != self.beat.gates_were_open


class MazeScript(NamedTuple):
    turn: Turn
    spans: tuple[Span, ...]
    ending: Ending | None

    @property
    def explorer(self) -> Figure:
        return self.spans[0].beat.figures[0]

    @property
    def last_beat_end(self) -> float:
        return self.spans[-1].end

    @property
    def duration(self) -> float:
        spins = [span.footfall + KEY_SPIN for span in self.spans if span.toggles]
        least = PAUSE if self.turn.move == WAIT else 0
        return max(least, self.last_beat_end + (ENDING if self.ending else 0), *spins)

    def span_at(self, time: float) -> Span:
        return next((span for span in self.spans if time < span.end), self.spans[-1])

    def ending_share(self, time: float) -> float:
        return progress(time, self.last_beat_end, ENDING) if self.ending else 0

    def openness(self, time: float) -> float:
        """The gates, from 0 (closed) to 1 (open)."""
        span = self.span_at(time)
        slid = smooth(progress(time, span.footfall, GATE_SLIDE))
        return between(span.beat.gates_were_open, span.beat.gates_open, slid)

    def stairs_opened(self, time: float) -> float:
        """From 0 to 1."""
        span = self.spans[0]
        if span.opens_the_stairs:
            return smooth(progress(time, span.arrival + SINK, GRIND))
        return float(not span.beat.sockets)

    def slam(self, time: float) -> float:
        """From 0 to 1, how far the dust has settled since the gates last came to a stop."""
        stops = [span.footfall + GATE_SLIDE for span in self.spans if span.toggles]
        return min((progress(time, stop, JOLT) for stop in stops if stop < time), default=0)

    def jolt(self, time: float) -> float:
        """From -1 to 1: how the chamber shakes when a gate stops, or at any other blow."""
        blows = [span.arrival for span in self.spans if span.fights or span.crushes]
        blows += [span.arrival + SINK for span in self.spans if span.sinks]
        if self.ending in (Ending.CAUGHT, Ending.TRAP):
            blows.append(self.last_beat_end)
        shares = [self.slam(time), *(progress(time, blow, JOLT) for blow in blows)]
        return sum(math.sin(share * 2 * math.tau) * (1 - share) for share in shares)

    def cues(self) -> list[Cue]:
        if self.turn.outcome is Outcome.REFUSED:
            return [(0, "bump")]
        cues: list[Cue] = []
        for span in self.spans:
            steps = {BODIES[f.piece].step_sound for f in span.beat.figures if f.start != f.end}
            cues += [(span.start, sound) for sound in sorted(steps)]
            if span.toggles:
                cues += [(span.footfall, "key"), (span.footfall, "gate")]
            if span.fights:
                cues.append((span.arrival, "fight"))
            if span.beat.push:
                cues.append((span.arrival, "crush" if span.crushes else "land"))
            if span.sinks:
                cues.append((span.arrival, "sink"))
            if span.opens_the_stairs:
                cues.append((span.arrival + SINK, "grind"))
        if self.ending:
            cues.append((self.last_beat_end, self.ending.value))
        return cues


@lru_cache(maxsize=32)
def schedule(turn: Turn, traps: frozenset[Square]) -> MazeScript:
    beats: tuple[MazeBeat, ...] = turn.beats
    pace = CROWDED_PACE if len(beats) > 3 else 1
    spans: list[Span] = []
    for beat, following in zip(beats, (*beats[1:], None), strict=True):
        start = spans[-1].end if spans else 0
        length = max((BODIES[mover].step_seconds for mover in beat.movers), default=0) * pace
        you, *monsters = beat.figures
        fights = sorted({monster.end for monster in monsters if not monster.survives} - {you.end})
        span = Span(beat, start, length, start + length, tuple(fights))
        if beat.push:
            span = span._replace(length=PUSH, fights=())
            settling = SINK + GRIND * span.opens_the_stairs if span.sinks else CRUSH * span.crushes
            end = REFUSAL if beat.push.obstacle else PUSH + settling
        elif fights:
            end = span.arrival + FIGHT
        else:
            lurches_on = following and set(following.movers) & set(beat.movers)
            end = span.arrival + BETWEEN_LURCHES * bool(lurches_on)
        spans.append(span._replace(end=max(end, span.footfall + GATE_SLIDE * span.toggles)))
    return MazeScript(turn, tuple(spans), _ending(turn, traps))


def _ending(turn: Turn, traps: frozenset[Square]) -> Ending | None:
    if turn.outcome is Outcome.WON:
        return Ending.ESCAPE
    if turn.outcome is not Outcome.LOST:
        return None
    if (push := turn.beats[0].push) and push.weighs_on in traps:
        return Ending.STONE_LOST
    return Ending.TRAP if turn.beats[0].figures[0].end in traps else Ending.CAUGHT
