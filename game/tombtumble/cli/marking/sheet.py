"""`--sheet`: grades.csv, and a page of feedback for each submission."""

from __future__ import annotations

import re
from base64 import b64encode
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache, reduce
from html import escape
from io import BytesIO
from pathlib import Path

from tombtumble.cli.marking.exam import Question
from tombtumble.cli.marking.rows import (
    PROPERTIES,
    Marked,
    remark,
    summary,
    unchecked,
    used_in,
    write_csv,
)
from tombtumble.cli.marking.students import HEURISTIC, Submission

VERDICTS = "optimal", "longer", "wrong", "timeout", "error", "unknown"
COLUMNS = (
    *("student", "submission", "kind", "levels", *VERDICTS, *PROPERTIES, "unchecked"),
    *("expanded", "bfs_expanded", "share_of_bfs", "used", "first_fault", "feedback"),
)
PENALTY = (
    "A level costs at least what breadth first does unless it is answered at par, "
    "with its expansions counted, and any heuristic is admissible there."
)
MOST_PICTURES = 3  # on a page
PICTURE_SIZE = 480, 360
HEAD = """<!doctype html><html lang="en"><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width">
<style>
body { font: 16px/1.5 system-ui, sans-serif; max-width: 52em; margin: 2em auto; padding: 0 1em }
table { border-collapse: collapse } th, td { padding: .2em .8em; text-align: left }
tr { border-bottom: 1px solid #ccc } img { max-width: 100% }
pre { background: #f2f0ea; padding: .8em; white-space: pre-wrap; overflow-wrap: anywhere }
</style>
"""  # noqa: E501


def write_sheet(folder: Path, submissions: list[Submission], marks: list[Marked]) -> None:
    lines: list[Sequence[object]] = [COLUMNS]
    pages = Counter[str]()
    for submission, student in zip(submissions, student_names(submissions), strict=True):
        own = [each for each in marks if each.submission is submission]
        stem = re.sub(r"[^\w-]+", "-", student).strip("-")[:80] or "student"
        pages[stem.casefold()] += 1
        page = stem + f".{pages[stem.casefold()]}" * (pages[stem.casefold()] > 1) + ".html"
        (folder / page).write_text("\n".join(_page(student, own)), "utf-8", "replace")
        lines.append((student, *_grades(own), page))
    # Excel takes a file with no byte-order mark for the system's old code page.
    with (folder / "grades.csv").open("w", encoding="utf-8-sig", errors="replace") as file:
        write_csv(file, lines)


def student_names(submissions: list[Submission]) -> list[str]:
    """The part of each path that tells it from the others, such as its folder."""
    paths = {each.path.with_suffix("").parts for each in submissions if each.path}
    shared = set.intersection(*map(set, paths)) if len(paths) > 1 else set()

    def name(path: Path) -> str:
        parts = path.with_suffix("").parts
        if not shared:  # it is marked alone, as one that came late is
            return path.stem if path.parent == Path.cwd() else "/".join(parts[-2:])
        return "/".join(part for part in parts if part not in shared)

    return [
        (each.path and (name(each.path) or each.path.stem)) or each.word for each in submissions
    ]


def _share(own: Sequence[Marked]) -> tuple[int, int, float] | None:
    """None with no count to go by, or while a heuristic is unproved on any level."""
    known = [(x.row, x.question.breadth_first) for x in own if x.row.par is not None]
    is_counted = any(row.verdict == "optimal" and row.expanded is not None for row, _ in known)
    if not is_counted or unchecked(row for row, _ in known):
        return None
    spent = whole = 0
    for row, breadth_first in known:
        is_sound = row.verdict == "optimal" and row.admissible is not False
        least = 0 if is_sound and row.expanded is not None else breadth_first or 0
        spent, whole = spent + max(least, row.expanded or 0), whole + (breadth_first or 0)
    return spent, whole, round(spent / whole, 3) if whole else 1


def _grades(own: Sequence[Marked]) -> Iterator[object]:
    rows = [each.row for each in own]
    yield from (rows[0].algorithm, rows[0].kind, len(rows))
    yield from (sum(row.verdict == verdict for row in rows) for verdict in VERDICTS)
    for name in PROPERTIES:
        yield sum(getattr(x, name) is True for x in rows) if rows[0].kind == HEURISTIC else None
    yield unchecked(rows) if rows[0].kind == HEURISTIC else None
    yield from _share(own) or (None, None, None)
    yield tuple(used_in(rows))
    yield next((f"{row.name}: {remark(row)}" for row in rows if row.why), "")


def _page(student: str, own: Sequence[Marked]) -> Iterator[str]:
    rows = [each.row for each in own]
    yield HEAD + _tag("title", student) + _tag("h1", student)
    yield _tag("p", f"{rows[0].algorithm}: {summary(rows)}.")
    if share := _share(own):
        words = "It counts as {:,} expansions to breadth first's {:,}, or {:.1%}.".format(*share)
        yield _tag("p", f"{words} {PENALTY}")
    headings = "Level", "Verdict", "Moves", "Par", "Expanded", "Breadth first"
    yield "<table><tr>" + "".join(_tag("th", each) for each in headings)
    for _, question, _, row in own:
        cells = row.name, row.verdict, row.length, row.par, row.expanded, question.breadth_first
        yield "<tr>" + "".join(_tag("td", "–" if each is None else str(each)) for each in cells)
    yield "</table>"
    told: set[str] = set()
    pictured = [each for each in own if each.trial.check.moves is not None][:MOST_PICTURES]
    for each in own:
        row, trial = each.row, each.trial
        texts = {"Traceback": trial.traceback, "The end of what it printed": trial.printed}
        news = {heading: text for heading, text in texts.items() if text and text not in told}
        told.update(news.values())
        if row.why or news:
            yield _tag("h2", row.name) + _tag("p", remark(row))
        if each in pictured:
            picture = _picture(each.question, trial.check.moves)
            yield f'<img alt="The state that fails" src="data:image/jpeg;base64,{picture}">'
        yield from (_tag("h3", heading) + _tag("pre", text) for heading, text in news.items())


def _tag(name: str, text: str) -> str:
    return f"<{name}>{escape(text)}</{name}>"


@cache
def _picture(question: Question, moves: str) -> str:
    level, file = question.level, BytesIO()
    state = reduce(lambda state, move: level.step(state, move)[1], moves, level.start)
    level.picture(state, PICTURE_SIZE).convert("RGB").save(file, "JPEG", quality=85)
    return b64encode(file.getvalue()).decode()
