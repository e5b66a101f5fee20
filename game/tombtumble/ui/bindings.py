"""The keys and pad buttons that the player has chosen for play."""

from __future__ import annotations

from tombtumble.session.settings import Settings
from tombtumble.ui import actions
from tombtumble.ui.actions import Action, Command, command_for, plain_name, spellings
from tombtumble.ui.host import Key

CHOOSABLE = {  # the saves hold these names
    **{"Up": actions.UP, "Down": actions.DOWN, "Left": actions.LEFT, "Right": actions.RIGHT},
    "Wait, swap": actions.WAIT_OR_SWAP,
    **{"Undo": actions.UNDO, "Redo": actions.REDO, "Restart": actions.RESTART},
    **{"Hint": actions.HINT, "Solution": actions.SOLUTION, "Rewind": actions.REWIND},
    **{"Inspect": actions.INSPECT, "Tell again": actions.TELL_AGAIN, "Describe": actions.DESCRIBE},
    **{"Preview": actions.PREVIEW, "View": actions.WHOLE_VIEW, "Search": actions.WATCH_SEARCH},
    **{"Previous": actions.PREVIOUS, "Next": actions.NEXT, "More": actions.MORE},
    **{"Edit": actions.EDIT, "Link": actions.LINK},
}
FIXED = {  # every screen must keep these
    **{"Back": actions.BACK, "Go on": Action("Enter"), "Help": actions.HELP},
    **{"Next button": Action("Tab", pad="Select"), "Full screen": actions.FULLSCREEN},
    **{"Copy": actions.COPY, "Paste": actions.PASTE, "Open": actions.OPEN, "Mute": actions.MUTE},
}
_NAMES = {action: name for name, action in CHOOSABLE.items()}


def bound(action: Action, settings: Settings) -> Action:
    """The action with the player's own key and button. An empty choice leaves it none."""
    name = _NAMES.get(action, "")
    if name not in settings.keys and name not in settings.buttons:
        return action
    keys = filter(None, [settings.keys[name]]) if name in settings.keys else action.keys
    return Action(*keys, pad=settings.buttons.get(name, action.pad), repeats=action.repeats)


def command_in_play(key: Key, commands: list[Command], settings: Settings) -> Command | None:
    if not (name := user_of(key, settings)) or name in FIXED:
        return command_for(key, [each for each in commands if each.action not in _NAMES])
    # Space and the pad's A also serve actions that cannot be changed, such as choosing.
    own = [x for x in commands if x.action is CHOOSABLE[name] or _answers_anyway(x, key)]
    return next((command for command in own if command.enabled), next(iter(own), None))


def user_of(key: Key, settings: Settings) -> str | None:
    """The name of what the key does now. A chosen one does only that, even among WASD."""
    for name, chosen in settings.keys.items():
        if name in CHOOSABLE and chosen and chosen == plain_name(key):
            return name
    now = FIXED | {name: bound(action, settings) for name, action in CHOOSABLE.items()}
    usual = [name for name in now if name not in settings.keys or key.name.startswith("Pad")]
    return next((x for each in spellings(key) for x in usual if now[x].answers_to(each)), None)


def _answers_anyway(command: Command, key: Key) -> bool:
    action = command.action
    return bool(action and action not in _NAMES and action.answers_to(plain_name(key)))
