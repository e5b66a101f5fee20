"""The help's cards about the controls, worded for the device in use."""

from __future__ import annotations

from typing import NamedTuple

from tombtumble.ui import actions
from tombtumble.ui.actions import Action, Command
from tombtumble.ui.bindings import bound
from tombtumble.ui.game import Game
from tombtumble.ui.prompts import Device


class Card(NamedTuple):
    picture: str  # an icon, or a piece
    heading: str
    words: str


_MOVING = {
    Device.KEYBOARD: [
        Card("right", "Move: arrows or WASD", "Or drag, or click the board on the side to go to."),
    ],
    Device.TOUCH: [
        Card("right", "Move", "Swipe, use the arrows, or tap the board on the side to go to."),
    ],
    Device.GAMEPAD: [
        Card("right", "Move: d-pad or left stick", "Hold it to keep going. A chooses in a menu."),
        Card("whole", "Any button: Select", "Then move to it and press A. B returns to the board."),
    ],
}
# An icon, the actions by name, and what they do.
_TOPICS: list[tuple[str, dict[str, Action], str]] = [
    ("wait", {"Wait or swap": actions.WAIT_OR_SWAP}, "Or tap your own piece. Pauses a solution."),
    (
        "undo",
        {"Undo": actions.UNDO, "Redo": actions.REDO, "Restart": actions.RESTART},
        "As far back as you like. A restart can be undone too.",
    ),
    (
        "hint",
        {"Hint": actions.HINT, "Solution": actions.SOLUTION},
        "The trick, then a position, then the move. A feather marks a helped win.",
    ),
    (
        "inspect",
        {"Inspect": actions.INSPECT},
        "Walk a cursor over the squares. Or point at a piece, or hold a finger on it.",
    ),
    (
        "sound",
        {"Tell again": actions.TELL_AGAIN, "Describe": actions.DESCRIBE},
        "For a screen reader: the last turn, and the whole board. Squares are row,column.",
    ),
    (
        "ankh",
        {"Rewind": actions.REWIND},
        "The ankh cracks when the level is past winning. Rewinding to where it shone is help.",
    ),
    ("search", {"Watch the search": actions.WATCH_SEARCH}, "See how the solver finds the way."),
    (
        "preview",
        {"Preview": actions.PREVIEW, "Whole view": actions.WHOLE_VIEW},
        "What each move would lead to, which counts as help; all of a large board.",
    ),
    (
        "next",
        {"Previous level": actions.PREVIOUS, "Next": actions.NEXT},
        "Skip ahead whenever you like.",
    ),
    (
        "open",
        {"Open": actions.OPEN, "Edit": actions.EDIT, "More": actions.MORE},
        "Play a level file, or change this level. More lists what has no button.",
    ),
    (
        "link",
        {"Link": actions.LINK, "Copy": actions.COPY, "Paste": actions.PASTE},
        "Share a level as a link or as text. Pasting either plays it.",
    ),
]
_STARS = Card(
    "star", "Stars", "Three for par, the fewest moves possible. Two for half as many again."
)
_EVERYWHERE = (actions.MUTE, actions.FULLSCREEN, actions.BACK)


def control_cards(game: Game, offered: list[Command]) -> list[Card]:
    """Those for play, then whatever other keys the screen with these commands has."""

    settings = game.session.settings

    def heading(named: dict[str, Action]) -> str:
        keys = {name: game.prompts.name(bound(action, settings)) for name, action in named.items()}
        return " · ".join(f"{name}: {key}" if key else name for name, key in keys.items())

    cards = [Card(icon, heading(named), words) for icon, named, words in _TOPICS]
    general = {
        command.label: action
        for action, command in game.everywhere.items()
        if action in _EVERYWHERE and game.prompts.name(action)
    }
    if general:
        cards.append(Card("sound", heading(general), "On every screen."))
    told = {action for _, named, _ in _TOPICS for action in named.values()} | {*game.everywhere}
    for label, icon, _, action, *_ in offered:
        if label and icon and action and action not in told and game.prompts.name(action):
            told.add(action)
            cards.append(Card(icon, heading({label: action}), "On the screen that you came from."))
    moving, *others = _MOVING[game.prompts.device]
    if chosen := chosen_moves(game):
        moving = moving._replace(heading=f"Move: {chosen}")
    return [moving, *others, *cards, _STARS]


def chosen_moves(game: Game) -> str:
    """Their names on the device in use, if any differs from the usual."""
    names = [game.prompts.name(bound(way, game.session.settings)) for way in actions.MOVES]
    return ", ".join(names) if names != list(map(game.prompts.name, actions.MOVES)) else ""
