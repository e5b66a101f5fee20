"""Loops a place's music, and fades from one place's to the next."""

from __future__ import annotations

from threading import Thread

import pygame

from tombtumble.hosts.desktop.sound import has_device
from tombtumble.resources import ASSETS

# Decoders pad an MP3 differently, so each file runs a little over its loop at both ends.
LOOP_START, LOOP_END = 0.5, 48.5
FADE_SECONDS = 1.5
MUTE_SECONDS = 0.1


class Music:
    def __init__(self) -> None:
        self._asked = ""
        self._decoded: tuple[str, pygame.mixer.Sound] | None = None
        self._playing: dict[str, pygame.mixer.Sound] = {}
        self._levels: dict[str, float] = {}  # how far each has faded in, from 0 to 1
        self._volume = 0.0

    def follow(self, place: str, volume: float, seconds: float) -> bool:
        """Call it each frame. Tells whether a fade is under way."""
        if place != self._asked and volume and has_device():
            self._asked = place
            Thread(target=self._decode, args=[place], daemon=True).start()
        if self._decoded and self._decoded[0] == place and place not in self._playing:
            self._playing[place], self._levels[place] = self._decoded[1], 0
            self._playing[place].set_volume(0)
            self._playing[place].play(loops=-1)
        self._volume = _towards(self._volume, volume, seconds / MUTE_SECONDS)
        for name, loop in list(self._playing.items()):
            level = _towards(self._levels[name], name == place, seconds / FADE_SECONDS)
            self._levels[name] = level
            loop.set_volume(level * self._volume)
            if name != place and not level:
                self._playing.pop(name).stop()
        return self._volume != volume or any(0 < level < 1 for level in self._levels.values())

    def silence(self) -> None:
        """Until the next call of `follow`."""
        self._volume = 0
        for loop in self._playing.values():
            loop.set_volume(0)

    def _decode(self, place: str) -> None:
        """It takes several frames, so it has a thread."""
        try:
            samples = pygame.mixer.Sound(ASSETS / "music" / f"{place}.mp3").get_raw()
            rate, bits, channels = pygame.mixer.get_init() or (0, 0, 0)
            width = abs(bits) // 8 * channels
            start, end = (round(rate * time) * width for time in (LOOP_START, LOOP_END))
            loop = pygame.mixer.Sound(buffer=memoryview(samples)[start:end])
        except (pygame.error, FileNotFoundError):
            return  # the game is whole without its music
        if place == self._asked:
            self._decoded = place, loop


def _towards(value: float, goal: float, step: float) -> float:
    return max(value - step, min(goal, value + step))
