"""Synthesises the sounds of `assets/sounds` from sine waves and filtered noise."""

import math
import struct
import wave
from collections.abc import Callable, Sequence
from itertools import accumulate
from pathlib import Path
from random import Random
from typing import NamedTuple

from tombtumble.resources import ASSETS

Samples = list[float]
Timbre = Sequence[tuple[float, float]]  # overtones, as a multiple of the pitch and a strength
Part = tuple[float, float, Samples]  # when it starts, its gain and its sound

FOLDER = ASSETS / "sounds"
RATE = 22050
HIGHEST_PEAK = 0.7  # leaves room for sounds that overlap
QUIET, MEDIUM, LOUD = 0.05, 0.09, 0.14  # root mean square of the loudest twentieth of a second
VARIANT_PITCHES = (1, 0.92, 1.08)

# The melodies keep to the Hijaz scale on D.
D4, E_FLAT4, F_SHARP4, G4, A4 = 293.66, 311.13, 369.99, 392.0, 440.0
D5, E_FLAT5, F_SHARP5, G5, A5, D6 = 587.33, 622.25, 739.99, 783.99, 880.0, 1174.66

STRING = ((1, 1), (2, 0.45), (3, 0.25), (4, 0.1))
BELL = ((1, 1), (2, 0.25), (3.01, 0.12), (4.2, 0.05))
METAL = ((1, 1), (1.59, 0.6), (2.76, 0.4), (4.07, 0.2))
WOOD = ((1, 1), (2.57, 0.4), (4.2, 0.15))


def shares(seconds: float) -> list[float]:
    """For each sample of a sound, how far through the sound it is."""
    count = round(seconds * RATE)
    return [index / count for index in range(count)]


def struck(samples: Samples) -> Samples:
    """Rises in two milliseconds and dies away to nothing."""
    rise, count = 0.002 * RATE, len(samples)
    return [
        sample * min(1, index / rise) * math.exp(-3 * index / count) * (1 - index / count)
        for index, sample in enumerate(samples)
    ]


def swelling(samples: Samples) -> Samples:
    count = len(samples)
    return [sample * math.sin(math.pi * index / count) ** 2 for index, sample in enumerate(samples)]


def mix(*parts: Part) -> Samples:
    total = [0.0] * max(round(start * RATE) + len(samples) for start, _, samples in parts)
    for start, gain, samples in parts:
        for index, sample in enumerate(samples, round(start * RATE)):
            total[index] += gain * sample
    return total


def loudness(samples: Samples) -> float:
    window = RATE // 20
    energy = [0, *accumulate(sample**2 for sample in samples + [0.0] * window)]
    return math.sqrt(max(b - a for a, b in zip(energy, energy[window:], strict=False)) / window)


class Voice(NamedTuple):
    """The instruments. A sound's variants differ in their noise and a little in pitch."""

    chance: Random
    tuning: float

    def tone(self, pitch: float, seconds: float, bend: float = 1) -> Samples:
        """A sine wave that slides to `bend` times its pitch."""
        step = math.tau * pitch * self.tuning / RATE
        return [math.sin(phase) for phase in accumulate(step * bend**s for s in shares(seconds))]

    def noise(self, pitch: float, seconds: float, bend: float = 1) -> Samples:
        """Noise about a pitch, through a state-variable band-pass filter."""
        low = band = smoothed = 0.0
        samples = []
        for share in shares(seconds):
            rate = 2 * math.sin(math.pi * pitch * self.tuning * bend**share / RATE)
            low += rate * band
            band += rate * (self.chance.uniform(-1, 1) - low - 0.7 * band)
            smoothed += rate * (band - smoothed)
            samples.append(smoothed)
        peak = max(map(abs, samples))
        return [sample / peak for sample in samples]

    def ring(self, pitch: float, seconds: float, timbre: Timbre) -> Samples:
        """A struck thing, whose higher overtones die sooner."""
        return mix(
            *(
                (0, strength, struck(self.tone(pitch * multiple, seconds / math.sqrt(multiple))))
                for multiple, strength in timbre
            )
        )

    def thud(self, pitch: float, seconds: float) -> Samples:
        """The knock and the grit let a small speaker suggest the low note that it cannot play."""
        return mix(
            (0, 1, struck(self.tone(pitch, seconds, bend=0.6))),
            (0, 0.5, struck(self.tone(2.7 * pitch, seconds / 2, bend=0.8))),
            (0, 0.8, struck(self.noise(5 * pitch, seconds / 2))),
        )

    def rattle(self, pitch: float, seconds: float, count: int) -> Samples:
        """Uneven ticks that grow fainter: claws, chains or rubble."""
        ticks = []
        for number in range(count):
            start = seconds * (number + self.chance.uniform(0, 0.5)) / count
            tick = struck(self.noise(pitch * self.chance.uniform(0.75, 1.25), 0.03))
            ticks.append((start, 1 - 0.6 * number / count, tick))
        return mix(*ticks)

    def melody(self, notes: Sequence[float], beat: float, hold: float, timbre: Timbre) -> Samples:
        return mix(*((n * beat, 1, self.ring(note, hold, timbre)) for n, note in enumerate(notes)))


def step(voice: Voice) -> Samples:
    return mix((0, 1, voice.thud(190, 0.07)), (0.012, 0.5, struck(voice.noise(1700, 0.07))))


def shuffle(voice: Voice) -> Samples:
    return mix((0, 0.9, swelling(voice.noise(800, 0.13, 0.6))), (0.07, 0.8, voice.thud(115, 0.09)))


def skitter(voice: Voice) -> Samples:
    return voice.rattle(2400, 0.12, 5)


def land(voice: Voice) -> Samples:
    return mix((0, 1, voice.thud(110, 0.18)), (0, 0.2, voice.ring(310, 0.16, METAL)))


def cube(voice: Voice) -> Samples:
    return mix((0, 1, voice.thud(180, 0.1)), (0, 0.25, voice.ring(520, 0.11, METAL)))


def gate(voice: Voice) -> Samples:
    return mix(
        (0, 0.8, voice.rattle(1500, 0.22, 8)),
        (0.22, 0.7, voice.thud(120, 0.16)),
        (0.22, 0.35, voice.ring(247, 0.2, METAL)),
    )


def key(voice: Voice) -> Samples:
    return mix((0, 0.6, voice.rattle(2200, 0.04, 2)), (0.04, 0.6, voice.ring(D6, 0.24, METAL)))


def fight(voice: Voice) -> Samples:
    blows = ((0, 150), (0.09, 190), (0.2, 130), (0.29, 105))
    dust = swelling(voice.noise(1100, 0.45, 0.5))
    return mix((0, 0.5, dust), *((start, 1, voice.thud(pitch, 0.13)) for start, pitch in blows))


def caught(voice: Voice) -> Samples:
    lament = voice.melody((G4, E_FLAT4, D4), 0.13, 0.45, STRING)
    return mix((0, 1, voice.thud(95, 0.3)), (0.05, 0.6, lament))


def trap(voice: Voice) -> Samples:
    return mix(
        (0, 0.8, voice.ring(420, 0.08, WOOD)),
        (0.03, 0.7, swelling(voice.noise(2000, 0.3, 0.2))),
        (0.28, 1, voice.thud(95, 0.22)),
    )


def bump(voice: Voice) -> Samples:
    return voice.thud(140, 0.09)


def win(voice: Voice) -> Samples:
    run = voice.melody((D4, F_SHARP4, A4, D5), 0.08, 0.45, STRING)
    return mix((0, 1, run), (0.32, 0.7, voice.melody((D5, F_SHARP5, A5), 0.02, 0.6, BELL)))


def land_trap(voice: Voice) -> Samples:
    return mix((0, 1, voice.thud(165, 0.11)), (0.01, 0.7, voice.rattle(1700, 0.1, 4)))


def land_bridge(voice: Voice) -> Samples:
    return mix((0, 0.7, voice.thud(125, 0.13)), (0, 0.8, voice.ring(220, 0.19, WOOD)))


def switch(voice: Voice) -> Samples:
    return mix((0, 0.7, voice.ring(A4, 0.05, WOOD)), (0.05, 1, voice.ring(D5, 0.14, WOOD)))


def wall(voice: Voice) -> Samples:
    return mix(
        (0, 1, swelling(voice.noise(260, 0.28, 1.4))),
        (0, 0.3, voice.rattle(900, 0.22, 9)),
        (0.22, 0.6, voice.thud(105, 0.12)),
    )


def bridge(voice: Voice) -> Samples:
    swing = swelling(voice.noise(450, 0.2, 2.2))
    return mix((0, 0.6, swing), (0.17, 0.8, voice.ring(D4, 0.13, WOOD)))


def split(voice: Voice) -> Samples:
    rising, falling = swelling(voice.tone(D5, 0.26, 1.5)), swelling(voice.tone(D5, 0.26, 0.75))
    return mix((0, 1, voice.ring(D5, 0.15, BELL)), (0.03, 0.5, rising), (0.03, 0.5, falling))


def join(voice: Voice) -> Samples:
    rising, falling = swelling(voice.tone(A4, 0.13, 4 / 3)), swelling(voice.tone(A5, 0.13, 2 / 3))
    return mix((0, 0.4, rising), (0, 0.4, falling), (0.1, 1, voice.ring(D5, 0.22, BELL)))


def swap(voice: Voice) -> Samples:
    return voice.melody((D5, A5), 0.045, 0.08, WOOD)


def crack(voice: Voice) -> Samples:
    return mix(
        (0, 1, struck(voice.noise(2300, 0.07))),
        (0, 0.5, voice.thud(170, 0.1)),
        (0.05, 0.8, voice.rattle(1100, 0.26, 10)),
    )


def fall(voice: Voice) -> Samples:
    return mix(
        (0, 1, swelling(voice.noise(1200, 0.55, 0.2))),
        (0, 0.3, swelling(voice.tone(A4, 0.55, 0.3))),
        (0.5, 0.25, voice.thud(85, 0.16)),
    )


def crush(voice: Voice) -> Samples:
    return mix(
        (0, 0.6, struck(voice.noise(1500, 0.05))),
        (0.015, 1, voice.thud(88, 0.3)),
        (0.03, 0.55, voice.rattle(1000, 0.13, 8)),
        (0.08, 0.22, swelling(voice.noise(900, 0.3, 0.45))),
    )


def sink(voice: Voice) -> Samples:
    return mix(
        (0, 0.6, swelling(voice.noise(620, 0.36, 0.4))),
        (0.03, 0.15, voice.rattle(1100, 0.24, 7)),
        (0.3, 1, voice.thud(98, 0.2)),
        (0.3, 0.25, voice.ring(D4, 0.22, METAL)),
    )


def grind(voice: Voice) -> Samples:
    """Stone on stone sticks and slips, so the rumble judders."""
    rumble, judder = voice.noise(230, 0.56, 1.5), voice.tone(21, 0.56, 1.4)
    dragged = [sample * (1 + 0.6 * slip) for sample, slip in zip(rumble, judder, strict=True)]
    return mix(
        (0, 0.35, voice.thud(130, 0.08)),
        (0, 1, swelling(dragged)),
        (0.04, 0.3, voice.rattle(800, 0.44, 20)),
        (0.48, 0.5, voice.thud(100, 0.13)),
    )


def click(voice: Voice) -> Samples:
    return voice.ring(A5, 0.04, WOOD)


def undo(voice: Voice) -> Samples:
    return swelling(voice.tone(D5, 0.1, 0.65))


def hint(voice: Voice) -> Samples:
    return voice.melody((A5, D6), 0.08, 0.32, BELL)


def treasure(voice: Voice) -> Samples:
    run = voice.melody((D5, E_FLAT5, F_SHARP5, G5, A5), 0.075, 0.3, STRING)
    return mix((0, 0.8, run), (0.42, 0.7, voice.melody((D4, A4, F_SHARP5, D6), 0.02, 0.7, BELL)))


Recipe = Callable[[Voice], Samples]
FREQUENT = {step, shuffle, skitter, land, cube}
RECIPES: dict[float, Sequence[Recipe]] = {
    QUIET: (step, shuffle, skitter, click, undo, swap),
    MEDIUM: (cube, bump, gate, key, switch, wall, bridge, split, join, hint, crack, fall, grind),
    LOUD: (land, land_trap, land_bridge, fight, caught, trap, win, treasure, crush, sink),
}


def save(path: Path, samples: Samples, level: float) -> None:
    gain = min(level / loudness(samples), HIGHEST_PEAK / max(map(abs, samples)))
    frames = b"".join(struct.pack("<h", round(32767 * gain * sample)) for sample in samples)
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(frames)


def main() -> None:
    for level, recipes in RECIPES.items():
        for recipe in recipes:
            tunings = VARIANT_PITCHES if recipe in FREQUENT else VARIANT_PITCHES[:1]
            for number, tuning in enumerate(tunings, 1):
                name = f"{recipe.__name__.replace('_', '-')}-{number}"
                save(FOLDER / f"{name}.wav", recipe(Voice(Random(name), tuning)), level)


if __name__ == "__main__":
    main()
