"""The player's preferences."""

from __future__ import annotations

from typing import NamedTuple

from tombtumble.session.saves import Document, optional

VOLUMES = range(0, 101, 10)
SPEEDS = (50, 75, 100, 150, 200, 300)


class Settings(NamedTuple):
    volume: int = 70  # per cent
    music: int = 50  # per cent
    muted: bool = False
    speed: int = 100  # per cent
    reduced_motion: bool | None = None  # None follows the system
    ankh: bool = True
    preview: bool = False
    site: str = ""  # where copied links lead, in place of the host's own address
    background_sound: bool = False  # it plays on while another window or tab is in front
    keys: dict[str, str] = {}  # noqa: RUF012 - never altered. By action, those that differ
    buttons: dict[str, str] = {}  # noqa: RUF012 - of a gamepad, likewise


def read_settings(document: Document) -> Settings:
    """A setting that an older version did not have takes its default."""
    values: Document = {}
    for name, default in Settings._field_defaults.items():
        value = optional(document, name, bool if default is None else type(default))
        values[name] = default if value is None else value
    settings = Settings(**values)
    if not {settings.volume, settings.music} <= set(VOLUMES) or settings.speed not in SPEEDS:
        raise ValueError("a setting is out of range")
    if not all(isinstance(x, str) for x in [*settings.keys.values(), *settings.buttons.values()]):
        raise ValueError("a key has no name")
    return settings
