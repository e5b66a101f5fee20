"""`demo`: a solution, some moves or the search, in a window or in pictures."""

from __future__ import annotations

import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from pathlib import Path

from tqdm import tqdm

from tombtumble.cli.failure import SEARCH_LIMIT, Failure
from tombtumble.cli.options import add_level, dimensions
from tombtumble.cli.play import bookmark_in, open_window
from tombtumble.cli.sources import Source, read_source, reported
from tombtumble.core.model import finish
from tombtumble.core.search import TOO_LARGE
from tombtumble.drawing.shapes import Size
from tombtumble.files.moves import read_moves
from tombtumble.hosts.desktop import art
from tombtumble.hosts.desktop.export import ImagePainter, PillowGif
from tombtumble.hosts.desktop.storage import write_file
from tombtumble.ui.demo.demonstration import Demonstration, Subject
from tombtumble.ui.demo.film import GIF_SIZE, SLIDE_SIZE, Film, prepare
from tombtumble.ui.demo.moves import MovesDemonstration
from tombtumble.ui.demo.search import SearchDemonstration
from tombtumble.ui.demo.watching import watch
from tombtumble.ui.menus.opening import open_level

SIDES = range(120, 4097)
SLOWEST, FASTEST = 0.1, 16


def add_options(parser: ArgumentParser) -> None:
    add_level(parser)
    add = parser.add_argument
    add("--moves", help="show these, and stop at the first mistake")
    add("--search", action="store_true", help="show the search, from where any moves lead")
    add("--by-state", action="store_true", help="show the search one state at a time")
    add("--speed", type=_speed, default=1, metavar="X", help=f"from {SLOWEST} to {FASTEST}")
    add("--no-controls", action="store_true", help="for a projector")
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
    demonstration = _demonstration(arguments, source, subject)
    demonstration.speed = arguments.speed
    if arguments.out:
        with reported(arguments.out):
            _export(source.name, demonstration, Path(arguments.out), arguments)
        return 0
    desktop = open_window(arguments.size)
    take_over = open_level(desktop.app.game, bookmark).aids.subject().take_over
    demonstration.subject = demonstration.subject._replace(take_over=take_over)
    controls = not arguments.no_controls and (not source.link or source.link.controls)
    watch(desktop.app.game, demonstration, controls)
    desktop.run()
    return 0


def _demonstration(arguments: Namespace, source: Source, subject: Subject) -> Demonstration:
    moves = source.link.moves if source.link else ""
    if arguments.moves is not None:
        with reported("--moves"):
            moves = read_moves(arguments.moves, subject.level.plan.rules().moves)
    if arguments.search or arguments.by_state or (source.link and source.link.search):
        return SearchDemonstration(subject._replace(before=moves), arguments.by_state)
    if moves or arguments.moves is not None:
        return MovesDemonstration(subject, moves, judged=True)
    return MovesDemonstration(subject)


def _export(name: str, demonstration: Demonstration, out: Path, arguments: Namespace) -> None:
    kind = out.suffix.lower()
    if kind not in (".gif", ".png"):
        raise Failure(f"{out}: the name must end in .gif or .png")
    if not out.parent.is_dir():
        raise Failure(f"{out}: there is no folder {out.parent}")
    for_slides = demonstration.has_panel or arguments.numbered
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
        write_file(out, painter.png(film.picture(demonstration.stop), film.scale))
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


def _speed(word: str) -> float:
    try:
        if SLOWEST <= (speed := float(word.lower().strip("x×").replace(",", "."))) <= FASTEST:
            return speed
    except ValueError:
        pass
    raise ArgumentTypeError(f"expected a number from {SLOWEST} to {FASTEST}, not {word!r}")
