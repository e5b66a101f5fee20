"""The help's cards about the controls, worded for the device in use."""

from __future__ import annotations

from typing import NamedTuple

from tombtumble.ui.commands import Command
from tombtumble.ui.game import Game
from tombtumble.ui.keymap import ARROWS, MOVES, Action, Device, Keymap


class Card(NamedTuple):
    picture: str  # an icon, or a piece
    heading: str
    words: str


_MOVING = {
    Device.KEYBOARD: Card(
        "right", "Move: arrows or WASD", "Or drag, or click the board on the side to go to."
    ),
    Device.TOUCH: Card(
        "right", "Move", "Swipe, use the arrows, or tap the board on the side to go to."
    ),
    Device.GAMEPAD: Card("right", "Move: d-pad or left stick", "Hold it to keep going."),
}
# An icon, the actions by name, and what they do.
_TOPICS: list[tuple[str, dict[str, Action], str]] = [
    ("wait", {"Wait or swap": Action.WAIT_OR_SWAP}, "Or tap your own piece. Pauses a solution."),
    (
        "undo",
        {"Undo": Action.UNDO, "Redo": Action.REDO, "Restart": Action.RESTART},
        "As far back as you like. A restart can be undone too.",
    ),
    (
        "hint",
        {"Hint": Action.HINT, "Solution": Action.SOLUTION},
        "A question, the trick, a position, then the move. A feather marks a helped win.",
    ),
    (
        "inspect",
        {"Inspect": Action.INSPECT},
        "Walk a cursor over the squares. Or point at a piece, or hold a finger on it.",
    ),
    (
        "sound",
        {"Tell again": Action.TELL_AGAIN, "Describe": Action.DESCRIBE},
        "For a screen reader: the last turn, and the whole board. Squares are row,column.",
    ),
    (
        "ankh",
        {"Rewind": Action.REWIND},
        "Goes back to just before the level was past winning, if it is. That counts as help.",
    ),
    ("search", {"Watch the search": Action.SEARCH}, "See how the solver finds the way."),
    (
        "preview",
        {"Preview": Action.PREVIEW, "Whole view": Action.WHOLE_VIEW},
        "What each move would lead to, which counts as help; all of a large board.",
    ),
    (
        "next",
        {"Previous level": Action.PREVIOUS_LEVEL, "Next": Action.NEXT_LEVEL},
        "Skip ahead whenever you like.",
    ),
    (
        "open",
        {"Open": Action.OPEN, "Edit": Action.EDIT_LEVEL, "More": Action.MORE},
        "Play a level file, or change this level. More lists what has no button.",
    ),
    (
        "link",
        {"Link": Action.LINK_TO_LEVEL, "Copy": Action.COPY, "Paste": Action.PASTE},
        "Share a level as a link or as text. Pasting either plays it.",
    ),
]
_STARS = Card(
    "star", "Stars", "Three for par, the fewest moves possible. Two for half as many again."
)
_EVERYWHERE = (Action.MUTE, Action.FULLSCREEN, Action.BACK)


def control_cards(game: Game, offered: list[Command]) -> list[Card]:
    """Those for play, then whatever other keys the screen with these commands has."""

    keymap = game.keymap

    def heading(named: dict[str, Action]) -> str:
        keys = {name: keymap.name(action) for name, action in named.items()}
        return " · ".join(f"{name}: {key}" if key else name for name, key in keys.items())

    cards = [Card(icon, heading(named), words) for icon, named, words in _TOPICS]
    general = {
        command.label: action
        for action, command in game.everywhere.items()
        if action in _EVERYWHERE and keymap.name(action)
    }
    if general:
        cards.append(Card("sound", heading(general), "On every screen."))
    told = {(name, keymap.name(x)) for _, named, _ in _TOPICS for name, x in named.items()}
    seen = {action for _, named, _ in _TOPICS for action in named.values()} | {*game.everywhere}
    for label, icon, _, action, *_ in offered:
        key = keymap.name(action) if action and action not in seen else ""
        if label and icon and key and (label, key) not in told:
            told.add((label, key))
            cards.append(Card(icon, f"{label}: {key}", "On the screen that you came from."))
    return [*_moving_cards(keymap), *cards, _STARS]


def chosen_moves(keymap: Keymap) -> str:
    """Their names on the device in use, if any differs from the usual."""
    names = list(map(keymap.name, MOVES))
    return ", ".join(names) if names != list(map(keymap.name, ARROWS)) else ""


def _moving_cards(keymap: Keymap) -> list[Card]:
    moving = _MOVING[keymap.device]
    if chosen := chosen_moves(keymap):
        moving = moving._replace(heading=f"Move: {chosen}")
    if keymap.device is not Device.GAMEPAD:
        return [moving]
    choose, back, select = map(keymap.name, (Action.CHOOSE, Action.BACK, Action.TO_BUTTONS))
    words = f"Then move to it and press {choose}. {back} returns to the board."
    return [
        moving._replace(words=f"{moving.words} {choose} chooses in a menu."),
        Card("whole", f"Any button: {select}", words),
    ]
