"""Plays sound cues, or keeps quiet where there is no device."""

from __future__ import annotations

import random
from functools import cache

import pygame

from game.resources import ASSETS


def play(name: str, volume: float) -> None:
    if has_device():
        sound = random.choice(_variants(name))
        sound.set_volume(volume)
        sound.play()


@cache
def has_device() -> bool:
    try:
        pygame.mixer.init(buffer=512)
    except pygame.error:
        return False
    return True


@cache
def _variants(name: str) -> list[pygame.mixer.Sound]:
    return [pygame.mixer.Sound(path) for path in (ASSETS / "sounds").glob(f"{name}-[0-9].wav")]
