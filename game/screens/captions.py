"""A session in words."""

from __future__ import annotations

from game.model.puzzle import spell_square
from game.play.session import Session
from game.screens.ui import counted
from game.view import theme
from game.view.drawing import Colour
from game.view.marks import ARROWS
from game.view.puzzles import LOOKS


def status(session: Session, message: str) -> str:
    title, par, moves = session.place.title, session.guide.par, session.attempt.count
    against = f" Par {par}." if par is not None and par >= 0 else ""
    if session.attempt.won:
        return f"{title}. Solved in {counted(moves, 'move')}.{against}"
    if session.attempt.lost:
        return f"{title}. Lost. {session.turn.cause}"
    ends = sorted({min(session.turn.player), max(session.turn.player)})
    where = " to ".join(map(spell_square, ends))
    return f"{title}. Move {moves}.{against} At {where}. {message}".strip()


def subtitle(session: Session) -> str:
    shelf = session.place.shelf
    parts = [shelf.name]
    if len(shelf.levels) > 1:
        parts.insert(0, f"{session.place.index + 1} of {len(shelf.levels)}")
    if session.best:
        parts.append(f"best {session.best.length}")
    return " · ".join(parts)


def advice(session: Session, warn_of_dead_ends: bool) -> tuple[str, Colour]:
    """The line under the board while the level goes on."""
    look = LOOKS[session.level.plan.puzzle]
    if move := session.hint:
        words = f"go {ARROWS[move]}" if move in ARROWS else look.space_label.lower()
        return f"Hint: {words}.", theme.TURQUOISE
    if session.guide.par == -1 or (session.hopeless and warn_of_dead_ends):
        return dead_end(session), theme.DANGER
    first_words = "" if session.attempt.count else look.goal
    return " ".join(session.level.intro) or first_words, theme.SAND


def dead_end(session: Session) -> str:
    attempt, back = session.attempt, session.guide.steps_back_to_hope(session.attempt)
    if back is None:
        return "This level cannot be won."
    step = attempt.steps[attempt.cursor - back]
    moves = counted(attempt.count - step.spent, "move")
    if session.guide.can_win(step.state):
        return f"No way to win from here. The last winnable position was {moves} back."
    return f"No way to win from here, nor from anywhere less than {moves} back."


def par_reading(par: int | None) -> str:
    return "?" if par is None else "none" if par < 0 else str(par)
