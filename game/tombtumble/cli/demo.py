"""`demo`: a solution, some moves or the search, in a window or in pictures."""

from __future__ import annotations

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import chdir, contextmanager
from pathlib import Path

from tqdm import tqdm

from tombtumble.cli.failure import SEARCH_LIMIT, Failure
from tombtumble.cli.marking.students import ALGORITHM_HELP, HEURISTIC, HEURISTIC_HELP, Submission
from tombtumble.cli.options import add_level, add_view, dimensions, view_in
from tombtumble.cli.play import bookmark_in, open_window
from tombtumble.cli.sources import read_source, reported
from tombtumble.core.model import finish
from tombtumble.core.solver.search import TOO_LARGE
from tombtumble.drawing.shapes import Size
from tombtumble.files.links import Link
from tombtumble.files.moves import read_moves
from tombtumble.hosts.desktop import art
from tombtumble.hosts.desktop.export import ImagePainter, PillowGif
from tombtumble.hosts.desktop.storage import write_file
from tombtumble.teaching.algorithms import ALGORITHMS, Algorithm, algorithm_named, moves_in
from tombtumble.teaching.trace import MOST_STATES
from tombtumble.ui.screens.demo.choosing import of_moves, of_searches
from tombtumble.ui.screens.demo.demonstration import Demonstration, Subject
from tombtumble.ui.screens.demo.film import GIF_SIZE, SLIDE_SIZE, Film, prepare
from tombtumble.ui.screens.demo.watching import watch
from tombtumble.ui.screens.menus.opening import open_level

SIDES = range(120, 4097)


def add_options(parser: ArgumentParser) -> None:
    add_level(parser)
    add = parser.add_argument
    add("--moves", help="show these, and stop at the first mistake")
    add_view(parser, ALGORITHM_HELP)
    add("--heuristic", action="extend", nargs="+", metavar="H", help=HEURISTIC_HELP)
    add("--out", metavar="X.gif|X.png", help="write the animation, or one picture")
    add("--numbered", action="store_true", help="write X-01.png and so on, one for each step")
    add("--size", type=dimensions, metavar="WxH", help="in pixels")


def run(arguments: Namespace) -> int:
    if not all(side in SIDES for side in arguments.size or GIF_SIZE):
        raise Failure(f"--size: each side must be from {SIDES[0]} to {SIDES[-1]} pixels")
    if arguments.numbered and Path(arguments.out or "").suffix.lower() != ".png":
        raise Failure("--numbered: give a name that ends in .png, with --out")
    source = read_source(arguments.file)
    bookmark = bookmark_in(source, arguments.level)
    subject = Subject(bookmark.level, place=bookmark.pack.place)
    with reported(source.name):  # a link may name only the game's searches, never a file to run
        list(map(algorithm_named, source.link.algorithms if source.link else ()))
    view = view_in(arguments, source.link)
    submissions = [Submission(word) for word in view.algorithms]
    submissions += [Submission(word, HEURISTIC) for word in arguments.heuristic or ()]
    demonstration = _demonstration(arguments.moves, view, submissions, subject)
    demonstration.speed = view.speed
    if arguments.out:
        with reported(arguments.out):
            _export(source.name, demonstration, Path(arguments.out), arguments)
        return 0
    desktop = open_window(arguments.size)
    take_over = open_level(desktop.app.game, bookmark).aids.subject().take_over
    demonstration.subject = demonstration.subject._replace(take_over=take_over)
    watch(desktop.app.game, demonstration, view.controls, view.step)
    desktop.run()
    return 0


def _demonstration(
    given: str | None, view: Link, submissions: list[Submission], subject: Subject
) -> Demonstration:
    with reported("--moves"):
        moves = view.moves if given is None else read_moves(given, subject.level.plan.rules().moves)
    if not (view.search or submissions):
        return (
            of_moves(subject, moves or None, view.start)
            if given is None
            else of_moves(subject, moves)
        )
    algorithms = list(map(_guarded, submissions))
    with reported("--algorithm"):
        return of_searches(subject._replace(before=moves), algorithms, view.by_state, MOST_STATES)


def _guarded(submission: Submission) -> Algorithm:
    """What a student's file raises ends the command with one line."""
    if submission.trouble:
        raise Failure(submission.trouble)

    @contextmanager
    def explained() -> Iterator[None]:
        try:
            with (
                submission.own_imports(),
                chdir(submission.path.parent if submission.path else "."),
            ):
                yield
        except (Exception, SystemExit) as error:
            raise Failure(f"{submission.word}: {submission.in_one_line(error)}") from None

    with explained():
        algorithm = submission.load()
    if algorithm in ALGORITHMS.values():
        return algorithm
    return algorithm._replace(search=explained()(lambda level: moves_in(algorithm.search(level))))


def _export(name: str, demonstration: Demonstration, out: Path, arguments: Namespace) -> None:
    kind = out.suffix.lower()
    if kind not in (".gif", ".png"):
        raise Failure(f"{out}: the name must end in .gif or .png")
    if not out.parent.is_dir():
        raise Failure(f"{out}: there is no folder {out.parent}")
    for_slides = demonstration.is_for_slides or arguments.numbered
    size: Size = arguments.size or (SLIDE_SIZE if for_slides else GIF_SIZE)
    film, painter = Film(demonstration, size, art.text_width), ImagePainter(size)
    one_picture = kind == ".png" and not arguments.numbered
    if one_picture and demonstration.finds_solution:
        write_file(out, painter.png(film.poster(), film.scale))
        return
    finish(prepare(demonstration))
    if demonstration.answer is None:
        raise Failure(f"{name}: the level is {TOO_LARGE}", SEARCH_LIMIT)
    if one_picture:
        write_file(out, painter.png(film.picture(demonstration.length), film.scale))
        return
    if demonstration.answer == -1:
        raise Failure(f"{name}: the level cannot be won, so it has no solution; --search shows why")
    with reported(name):
        steps = film.steps()
    with tqdm(desc="Painting", total=len(steps), unit="step", leave=False, disable=None) as bar:
        if not arguments.numbered:
            gif = PillowGif(size)
            for _ in film.record(gif):
                bar.update(demonstration.cursor - bar.n)
            write_file(out, gif.contents())
            return
        digits = max(2, len(str(len(steps))))
        *paths, following = (
            out.with_stem(f"{out.stem}-{step + 1:0{digits}}") for step in range(len(steps) + 1)
        )
        for step, path in enumerate(paths):
            write_file(path, painter.png(film.picture(step), film.scale))
            bar.update()
    if following.exists():
        print(f"{following}: left from before; this export ends at {paths[-1]}", file=sys.stderr)
