"""A playthrough in words."""

from __future__ import annotations

from typing import NamedTuple

from tombtumble.core.model import WAYS, spell_square
from tombtumble.drawing import theme
from tombtumble.drawing.shapes import Colour
from tombtumble.puzzles import PUZZLES
from tombtumble.session.play.playthrough import Playthrough
from tombtumble.ui.keymap import Device, Keymap
from tombtumble.ui.screens.help.controls import chosen_moves
from tombtumble.ui.toolkit.wording import counted

INTRODUCED_BY = 2  # moves, after which an introduction goes
NEWCOMERS_WINS = 3
NO_WAY = "There is no way to win from here."
PRIMERS = {
    Device.KEYBOARD: "Move with the arrow keys.",
    Device.TOUCH: "Swipe to move.",
    Device.GAMEPAD: "Move with the d-pad.",
}


class Caption(NamedTuple):
    """The words beside the board."""

    text: str = ""
    colour: Colour = theme.SAND
    about: tuple[float, float] | None = None  # the row and column of a piece that it describes


def status(playthrough: Playthrough, told: str, message: str) -> str:
    title, par, moves = playthrough.bookmark.title, playthrough.guide.par, playthrough.attempt.count
    against = f" Par {par}." if par is not None and par >= 0 else ""
    if playthrough.attempt.won:
        return f"{title}. Solved in {counted(moves, 'move')}.{against}"
    if playthrough.attempt.lost:
        return f"{title}. Lost. {playthrough.turn.cause}"
    ends = sorted({min(playthrough.turn.player), max(playthrough.turn.player)})
    where = " to ".join(map(spell_square, ends))
    return f"{title}. Move {moves}.{against} At {where}. {f'{told} {message}'.strip()}".strip()


def subtitle(playthrough: Playthrough) -> str:
    pack = playthrough.bookmark.pack
    parts = [pack.name]
    if len(pack.levels) > 1:
        parts.insert(0, f"{playthrough.bookmark.index + 1} of {len(pack.levels)}")
    if playthrough.best:
        parts.append(f"best {playthrough.best.length}")
    return " · ".join(parts)


def advice(playthrough: Playthrough, instant_ankh: bool, opening: str) -> Caption:
    """The line beside the board. `opening` is for the first moves, if nothing is more urgent."""
    if playthrough.hints.is_fresh:
        too_late = playthrough.hopeless and not playthrough.attempt.over
        return Caption(hint(playthrough) + f" {NO_WAY}" * too_late, theme.TURQUOISE)
    if playthrough.attempt.over:
        return Caption(playthrough.turn.cause, theme.DANGER)
    if playthrough.guide.par == -1 or (playthrough.hopeless and instant_ankh):
        return Caption(dead_end(playthrough), theme.DANGER)
    if playthrough.is_lost_for_long:
        return Caption(f"{NO_WAY} Undo or restart.", theme.DANGER)
    if words := hint(playthrough):
        return Caption(words, theme.TURQUOISE)
    if playthrough.turn.player == [playthrough.rules.goal]:  # and yet it is not won
        return Caption(_goal(playthrough), theme.GOLD)
    return Caption(opening)


def opening(playthrough: Playthrough, wins: float, keymap: Keymap) -> str:
    """The level's introduction. A newcomer is told its goal, and before any win how to move."""
    moves = playthrough.attempt.count
    if moves >= INTRODUCED_BY:
        return ""
    goal = _goal(playthrough) if wins < NEWCOMERS_WINS and not moves else ""
    how = "" if wins or moves else _primer(keymap)
    return f"{' '.join(playthrough.level.intro) or goal} {how}".strip()


def _goal(playthrough: Playthrough) -> str:
    return PUZZLES[playthrough.level.plan.puzzle].view().goal(playthrough.level.plan)


def hint(playthrough: Playthrough) -> str:
    hints = playthrough.hints
    if hints.move:
        return f"Hint: {_move_in_words(playthrough, hints.move, 'go ')}."
    if hints.words:
        words = hints.words if hints.is_question else f"Hint: {hints.words}"
        return words + " Aim for the ghosts." * bool(hints.target)
    return "Hint: aim for the ghosts." if hints.target else "Thinking…" * hints.thinking


def _primer(keymap: Keymap) -> str:
    """How to move."""
    if chosen := chosen_moves(keymap):
        return f"Move with {chosen}."
    return PRIMERS[keymap.device]


def dead_end(playthrough: Playthrough) -> str:
    attempt, back = playthrough.attempt, playthrough.guide.steps_back_to_hope(playthrough.attempt)
    if back is None:
        return "This level cannot be won."
    last_hope, fatal = attempt.steps[attempt.cursor - back :][:2]
    if playthrough.guide.can_win(last_hope.state):
        culprit = f"move {fatal.spent} ({_move_in_words(playthrough, fatal.move)})"
        return f"No way to win since {culprit}."
    moves = counted(attempt.count - last_hope.spent, "move")
    return f"No way to win from here, nor from anywhere less than {moves} back."


def _move_in_words(playthrough: Playthrough, move: str, verb: str = "") -> str:
    view = PUZZLES[playthrough.level.plan.puzzle].view()
    return verb + WAYS[move] if move in WAYS else view.space_label.lower()
