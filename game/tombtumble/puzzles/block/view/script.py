"""What a turn looks and sounds like over time. Every fact comes from the turn's beats."""

from __future__ import annotations

import math
from collections.abc import Iterable

from tombtumble.core.model import DIRECTIONS, FREE_MOVE, Outcome, Square, Turn
from tombtumble.core.solid import Solid
from tombtumble.drawing.board import Cue
from tombtumble.drawing.easing import between, ease_out, progress, smooth, there_and_back
from tombtumble.drawing.solids.cuboid import Cuboid
from tombtumble.drawing.solids.geometry import Region, Vector
from tombtumble.puzzles.block.pieces import BRIDGE, TRAP
from tombtumble.puzzles.block.rules import FELL, TRAPPED, BlockBeat
from tombtumble.puzzles.block.view.falls import falling
from tombtumble.puzzles.block.view.stamps import Closures, Looks

# Seconds.
TIP = 0.135
SETTLE = 0.06
SHIFT = 0.15  # walls and bridges
SPLIT = 0.34
JOIN = 0.12
SWAP = 0.16
BUMP = 0.16
CRACK = 0.2
FALL = 0.68
HEAVE = 0.25
SINK = 0.45
SHINE = 0.35

SHIFT_STEPS = 7  # a moving wall is a picture for each step
SAG = 0.12  # of a block on a cracking trap
IDLE_GLOOM = 0.3  # on the cube that is waiting


class BlockScript:
    """A turn has up to three parts: the tip, the settling of what it pressed, and an ending."""

    def __init__(self, turn: Turn, looks: Looks, letters: Iterable[str]) -> None:
        self.turn, self._looks = turn, looks
        self.before: BlockBeat = turn.beats[0]
        self.tipped: BlockBeat = turn.beats[1]
        self.settled: BlockBeat = turn.beats[2]
        self.rolls = turn.move in DIRECTIONS and turn.outcome is not Outcome.REFUSED
        self.splits = self.rolls and len(self.settled.solids) > len(self.tipped.solids)
        self.joins = self.rolls and len(self.settled.solids) < len(self.tipped.solids)
        self.shifting = self.before.closed ^ self.settled.closed
        down, right = DIRECTIONS.get(turn.move, (0, 1))
        self._heading = right, down
        self._closures = {letter: float(letter in self.settled.closed) for letter in letters}
        self.gaps, self.blocked = self._faults()
        self.ending = self._ending_time()
        self.fall = self.ending + (CRACK if turn.cause == TRAPPED else 0)
        self.duration = self._duration()

    def cues(self) -> list[Cue]:
        if self.turn.outcome is Outcome.REFUSED:
            return [(0, "bump")]
        if not self.rolls:
            return [(0, "swap")] if self.turn.move == FREE_MOVE else []
        sounds = [] if self.turn.cause == FELL else [self._landing_sound()]
        sounds += ["switch"] if self.settled.pressed and not self.splits else []
        sounds += sorted({self._looks.kind(letter) for letter in self.shifting})
        sounds += ["split"] if self.splits else ["join"] if self.joins else []
        sounds += ["crack"] if self.turn.cause == TRAPPED else []
        cues = [(TIP, sound) for sound in sounds]
        if self.turn.outcome is Outcome.WON:
            cues.append((self.ending, "win"))
        elif self.turn.outcome is Outcome.LOST:
            cues.append((self.fall, "fall" if self.gaps else "bump"))
        return cues

    def closures(self, elapsed: float, gradual: bool = True) -> Closures:
        """How far each letter is closed."""
        if not self.shifting or elapsed >= TIP + SHIFT:
            return self._closures
        steps = SHIFT_STEPS if gradual else 1
        done = round(progress(elapsed, TIP, SHIFT) * steps) / steps
        return self._closures | {
            letter: done if self._closures[letter] else 1 - done for letter in self.shifting
        }

    def bodies(self, elapsed: float) -> list[Cuboid]:
        """The active one first."""
        if self.rolls and elapsed < TIP:
            return self._with_idle_cube(self._rolling(elapsed / TIP), self.before)
        if self.turn.outcome is Outcome.REFUSED and self.turn.move in DIRECTIONS:
            return self._with_idle_cube(self._bumping(progress(elapsed, 0, BUMP)), self.before)
        if self.splits and elapsed < self.ending:
            return [self._flying(cube, progress(elapsed, TIP, SPLIT)) for cube in range(2)]
        bodies = [self._settled(piece, elapsed) for piece in self.settled.solids]
        if len(bodies) == 2 and not bodies[1].hole:
            bodies[1] = bodies[1]._replace(gloom=IDLE_GLOOM)
        return bodies

    def focus(self, elapsed: float) -> Vector:
        """The place for a camera to follow."""
        if not self.before.solids:
            return 0, 0, 0
        start, end = (Cuboid.at_rest(beat.solids[0]).centre for beat in (self.before, self.settled))
        length = max(self.ending, TIP + SETTLE) if self.rolls else SWAP
        share = smooth(progress(elapsed, 0, length))
        x, y, z = (between(a, b, share) for a, b in zip(start, end, strict=True))
        return x, y, z

    def _faults(self) -> tuple[set[Square], set[Square]]:
        """Where a lost turn left a piece: over gaps, and on walls."""
        if self.turn.outcome is not Outcome.LOST:
            return set(), set()
        squares = [square for piece in self.settled.solids for square in piece.squares()]
        if self.turn.cause == TRAPPED:
            return set(squares), set()
        gaps = {square for square in squares if self._looks.is_gap(*square, self._closures)}
        return gaps, {square for square in squares if self._looks.top(*square, self._closures)}

    def _ending_time(self) -> float:
        if self.splits:
            return TIP + SPLIT
        if self.shifting:
            return TIP + SHIFT
        if self.joins:
            return TIP + JOIN
        return TIP + SETTLE if self.turn.outcome is Outcome.PLAYING else TIP

    def _duration(self) -> float:
        match self.turn.outcome:
            case Outcome.REFUSED:
                return BUMP
            case Outcome.WON:
                return self.ending + SINK + SHINE
            case Outcome.LOST:
                return self.fall + (FALL if self.gaps else HEAVE)
        return self.ending if self.rolls else SWAP if self.turn.move else 0

    def _landing_sound(self) -> str:
        if len(self.tipped.solids) == 2:
            return "cube"
        marks = {self._looks.mark(*square) for square in self.tipped.player}
        if TRAP in marks:
            return "land-trap"
        return "land-bridge" if BRIDGE in map(self._looks.kind, marks) else "land"

    def _with_idle_cube(self, active: Cuboid, beat: BlockBeat) -> list[Cuboid]:
        return [active, *(Cuboid.at_rest(p)._replace(gloom=IDLE_GLOOM) for p in beat.solids[1:])]

    def _rolling(self, share: float) -> Cuboid:
        start, end = self.before.solids[0], self.tipped.solids[0]
        angle = math.pi / 2 * share * (0.6 + 0.4 * share)
        body = Cuboid.at_rest(start).tipped(self._heading, angle)
        return body._replace(patch=Region.under(start, end))

    def _bumping(self, share: float) -> Cuboid:
        body = Cuboid.at_rest(self.before.solids[0])
        lean = min(0.12, 0.3 / max(body.size))
        return body.tipped(self._heading, lean * there_and_back(ease_out(share)))

    def _flying(self, cube: int, share: float) -> Cuboid:
        """The first cube is the block's upper half."""
        start, end = self.tipped.solids[0], self.settled.solids[cube]
        travelled = smooth(progress(share, 0.1, 0.8))
        row = between(start.row, end.row, travelled)
        column = between(start.column, end.column, travelled)
        height = between(1 - cube, self._perch(end, TIP + SHIFT), share)
        height += 1.6 * there_and_back(share)
        patch = Region(
            math.floor(column), math.floor(row), math.ceil(column + 1), math.ceil(row + 1)
        )
        return Cuboid((1, 1, 1), (column + 0.5, row + 0.5, height + 0.5), patch)

    def _settled(self, piece: Solid, elapsed: float) -> Cuboid:
        if self.turn.outcome is Outcome.WON:
            share = progress(elapsed, self.ending, SINK)
            depth = (piece.height + 0.01) * share * (0.3 + 0.7 * share)
            return Cuboid.at_rest(piece).moved(0, 0, -depth)
        if self.blocked.intersection(piece.squares()):
            jolt = 0.3 * there_and_back(progress(elapsed, self.ending, HEAVE))
            return Cuboid.at_rest(piece).moved(0, 0, self._perch(piece, elapsed) + jolt)
        if self.gaps.intersection(piece.squares()):
            sag = SAG * progress(elapsed, self.ending, CRACK / 4) * (self.turn.cause == TRAPPED)
            share = progress(elapsed, self.fall, FALL)
            return falling(piece, self.gaps, self._heading, share).moved(0, 0, -sag)
        return Cuboid.at_rest(piece)

    def _perch(self, piece: Solid, elapsed: float) -> float:
        """The height of the wall under a piece."""
        closures = self.closures(elapsed)
        return max(self._looks.top(*square, closures) for square in piece.squares())
