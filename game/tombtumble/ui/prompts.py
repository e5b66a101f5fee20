"""Names keys and buttons as they are on the device in the player's hands."""

from __future__ import annotations

from enum import Enum, auto

from tombtumble.ui.actions import Action
from tombtumble.ui.host import Host

_KEY_NAMES = {" ": "Space", "Escape": "Esc", "PageUp": "PgUp", "PageDown": "PgDn"}


class Device(Enum):
    KEYBOARD = auto()
    TOUCH = auto()
    GAMEPAD = auto()


class Prompts:
    def __init__(self, host: Host) -> None:
        self._host = host
        self.last_used: Device | None = None  # None stands for the pointer

    @property
    def device(self) -> Device:
        return self.last_used or (Device.TOUCH if self._host.touch else Device.KEYBOARD)

    def name(self, action: Action) -> str:
        """Such as "Cmd+S" or "LB". It is empty where the device has nothing for the action."""
        device = self.device
        if device is Device.GAMEPAD:
            return action.pad
        if device is Device.TOUCH or not action.keys:
            return ""
        return key_name(action.keys[0]).replace("Ctrl", self._host.control_key)


def key_name(key: str) -> str:
    return _KEY_NAMES.get(key, key.removeprefix("Arrow"))
