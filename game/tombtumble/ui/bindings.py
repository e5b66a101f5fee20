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
    **{"Edit": actions.EDIT, "Link": actions.LINK, "Open": actions.OPEN, "Mute": actions.MUTE},
}
FIXED = {  # every screen must keep these
    **{"Back": actions.BACK, "Go on": Action("Enter"), "Help": actions.HELP},
    **{"Next button": Action("Tab", pad="Select"), "Full screen": actions.FULLSCREEN},
    **{"Copy": actions.COPY, "Paste": actions.PASTE},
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
    """A key that was chosen does only that, even in the WASD position."""
    if plain_name(key) in settings.keys.values():
        name = next(name for name, each in settings.keys.items() if each == plain_name(key))
        asked = [command for command in commands if command.action is CHOOSABLE.get(name, name)]
        return next((command for command in asked if command.enabled), next(iter(asked), None))
    rebound = [x._replace(action=x.action and bound(x.action, settings)) for x in commands]
    found = command_for(key, rebound)
    return commands[rebound.index(found)] if found else None


def user_of(key: Key, settings: Settings) -> str | None:
    """The name of what the key does now."""
    names = [plain_name(key), *spellings(key)]
    now = FIXED | {name: bound(action, settings) for name, action in CHOOSABLE.items()}
    return next((name for each in names for name in now if now[name].answers_to(each)), None)
