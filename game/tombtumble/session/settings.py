"""The player's preferences."""

from __future__ import annotations

from typing import NamedTuple

from tombtumble.session.saves import Document, field, items, optional

VOLUMES = range(0, 101, 10)
SPEEDS = (50, 75, 100, 150, 200, 300)
ZOOMS = (100, 110, 125, 150, 175, 200)


class ChosenKey(NamedTuple):
    label: str  # empty for no key
    place: str = ""  # as a browser names it, such as "Ctrl+KeyX". With none, the label is matched


class Settings(NamedTuple):
    volume: int = 70  # per cent
    music: int = 50  # per cent
    muted: bool = False
    speed: int = 100  # per cent
    zoom: int = 100  # per cent, in a host that has none of its own
    reduced_motion: bool | None = None  # None follows the system
    instant_ankh: bool = False
    preview: bool = False
    site: str = ""  # where copied links lead, in place of the host's own address
    background_sound: bool = False  # it plays on while another window or tab is in front
    keys: dict[str, ChosenKey] = {}  # noqa: RUF012 - never altered. By action, those that differ
    buttons: dict[str, str] = {}  # noqa: RUF012 - of a gamepad, likewise


def read_settings(document: Document) -> Settings:
    """A setting that is missing takes its default."""
    values: Document = {}
    for name, default in Settings._field_defaults.items():
        value = optional(document, name, bool if default is None else type(default))
        values[name] = default if value is None else value
    settings = Settings(**values)
    volumes = {settings.volume, settings.music} <= set(VOLUMES)
    if not volumes or settings.speed not in SPEEDS or settings.zoom not in ZOOMS:
        raise ValueError("a setting is out of range")
    keys = {name: items(settings.keys, name, str) for name in settings.keys}
    if any(len(key) != len(ChosenKey._fields) for key in keys.values()):
        raise ValueError("a key has no place")
    return settings._replace(
        keys={name: ChosenKey(*key) for name, key in keys.items()},
        buttons={name: field(settings.buttons, name, str) for name in settings.buttons},
    )
