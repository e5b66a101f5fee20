"""Synthesises a loop of ambience and sparse music for each place, into `assets/music`.

The files are MP3, as older Safari plays no Ogg. Each MP3 decoder adds its own silence to the ends,
so a file runs on for a second past its loop, and the players repeat a stretch from its middle.
Every sound here wraps round the loop, so any stretch of the loop's length joins up with itself.
"""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

import numpy as np
import soundfile  # type: ignore[import-untyped]
from numpy.typing import NDArray

from tombtumble.resources import ASSETS
from tools.audio.make_sounds import BELL, STRING, WOOD, Timbre

Wave = NDArray[np.float64]

FOLDER = ASSETS / "music"
RATE = 24_000
LOOP_SECONDS = 48  # a whole number of MP3 frames, so both ends of a stretch are encoded alike
SAMPLES = LOOP_SECONDS * RATE
TIME = np.arange(SAMPLES) / RATE
PITCHES = np.fft.rfftfreq(SAMPLES, 1 / RATE)
LOUDNESS = 0.025  # root mean square, half that of the quietest sound of the game
COMPRESSION = 0.85  # libsndfile's scale, on which this is 32 kilobits a second
PHRASES = 4

D3 = 146.83  # the game's other sounds are in D too
# Semitones above D. No two notes of a scale are a semitone or a tritone apart.
MAJOR, MINOR, OPEN = (0, 2, 4, 7, 9), (0, 3, 5, 7, 10), (0, 2, 5, 7, 9)
FLUTE = ((1, 1), (2, 0.12), (3, 0.06))


class Mood(NamedTuple):
    scale: Sequence[int]
    timbre: Timbre
    octave: int  # of the melody, above the drone
    beat: float  # seconds
    attack: float  # seconds that a note takes to rise
    ring: float  # and to fall to a third
    wind: float  # its pitch
    gusts: float  # its strength beside the melody's
    echo: float  # seconds for the room's echo to fall to a third


MOODS = {
    "entrance": Mood(OPEN, STRING, 1, 0.75, 0.008, 0.9, 420, 0.35, 0.4),
    "gallery": Mood(MINOR, FLUTE, 1, 1.2, 0.25, 0.8, 260, 0.2, 0.7),
    "crypt": Mood(MINOR, BELL, 0, 1.5, 0.02, 1.6, 160, 0.35, 1.0),
    "treasury": Mood(MAJOR, BELL, 2, 0.6, 0.006, 0.8, 220, 0.15, 0.7),
    "heart": Mood(MINOR, WOOD, 0, 0.75, 0.01, 0.9, 130, 0.3, 1.1),
    "gatehouse": Mood(MINOR, STRING, 0, 0.5, 0.008, 0.7, 200, 0.3, 0.8),
    "scales": Mood(OPEN, FLUTE, 1, 1.5, 0.35, 1.3, 240, 0.18, 1.3),
    "capstone": Mood(MAJOR, BELL, 1, 1.0, 0.12, 1.7, 380, 0.14, 1.2),
    "quarry": Mood(OPEN, WOOD, 1, 0.5, 0.006, 0.3, 520, 0.4, 0.3),
    "terraces": Mood(MAJOR, STRING, 1, 0.6, 0.008, 0.7, 560, 0.25, 0.35),
    "observatory": Mood(OPEN, BELL, 2, 1.2, 0.05, 1.4, 320, 0.2, 0.9),
    "summit": Mood(MAJOR, FLUTE, 2, 1.0, 0.3, 0.9, 560, 0.5, 0.6),
}


def levelled(wave: Wave, loudness: float) -> Wave:
    gain: float = loudness / np.sqrt(np.mean(wave**2))
    return wave * gain


def cycle(pitch: float, phase: float = 0) -> Wave:
    """A sine wave of the nearest pitch that fits the loop a whole number of times."""
    return np.sin(2 * np.pi * (round(pitch * LOOP_SECONDS) * TIME / LOOP_SECONDS + phase))


def noise(pitch: float, chance: Random) -> Wave:
    """Noise about a pitch. Being made from its spectrum, it wraps round."""
    phases = np.frombuffer(chance.randbytes(len(PITCHES)), np.uint8) / 256
    band = np.exp(-(np.log2((PITCHES + 1) / pitch) ** 2) / 1.5)
    return np.fft.irfft(band * np.exp(2j * np.pi * phases))


def wind(mood: Mood, chance: Random) -> Wave:
    gusts = 1 + 0.35 * cycle(1 / 16, chance.random()) + 0.25 * cycle(1 / 10, chance.random())
    return noise(mood.wind, chance) * gusts


def drone(chance: Random) -> Wave:
    """The keynote, its fifth and its octave, each swelling at its own pace."""
    voices = ((1, 1, 24), (1.5, 0.6, 16), (2, 0.4, 12))
    wave = np.zeros(SAMPLES)
    for multiple, strength, seconds in voices:
        wave += strength * cycle(D3 * multiple) * (1 + 0.6 * cycle(1 / seconds, chance.random()))
    return wave


def note(pitch: float, mood: Mood) -> Wave:
    """Higher overtones die sooner."""
    time = TIME[: round(8 * mood.ring * RATE)]
    wave = np.zeros(len(time))
    for multiple, strength in mood.timbre:
        dying = np.exp(-time * multiple / mood.ring)
        wave += strength * dying * np.sin(2 * np.pi * pitch * multiple * time)
    wave *= (1 - np.exp(-time / mood.attack)) ** 2 * (1 - time / time[-1])
    return wave


def melody(mood: Mood, chance: Random) -> Wave:
    """Short phrases with long rests. Each moves by steps to the keynote or its fifth."""
    wave = np.zeros(SAMPLES)
    for phrase in range(PHRASES):
        degrees = [0 if phrase % 2 else mood.scale.index(7)]
        for _ in range(chance.randint(2, 4)):
            steps = [degrees[0] + step for step in (-1, 1, 2)]
            degrees.insert(0, chance.choice([degree for degree in steps if -1 <= degree <= 5]))
        start = 2 + phrase * LOOP_SECONDS / PHRASES
        for degree in degrees:
            octave, index = divmod(degree, len(mood.scale))
            sound = note(D3 * 2 ** (mood.octave + octave + mood.scale[index] / 12), mood)
            places = (round(start * RATE) + np.arange(len(sound))) % SAMPLES
            wave[places] += chance.uniform(0.7, 1) * sound
            start += mood.beat * chance.choice((1, 1, 2))
    return wave


def echo(wave: Wave, mood: Mood, chance: Random) -> Wave:
    room = noise(700, chance) * np.exp(-TIME / mood.echo)
    return np.fft.irfft(np.fft.rfft(wave) * np.fft.rfft(room))


def loop(place: str) -> Wave:
    mood, chance = MOODS[place], Random(place)
    tune = melody(mood, chance)
    return levelled(
        levelled(tune, 1)
        + levelled(echo(tune, mood, chance), 0.45)
        + levelled(drone(chance), 0.5)
        + levelled(wind(mood, chance), mood.gusts),
        LOUDNESS,
    )


def main() -> None:
    for place in MOODS:
        wave = np.resize(loop(place), SAMPLES + RATE)
        path = FOLDER / f"{place}.mp3"
        soundfile.write(path, wave, RATE, compression_level=COMPRESSION, bitrate_mode="CONSTANT")


if __name__ == "__main__":
    main()
