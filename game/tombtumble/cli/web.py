"""`web`: serves the browser game, or writes it out as a static site or as one file."""

from __future__ import annotations

import argparse
import io
import os
import sys
import threading
import webbrowser
from contextlib import suppress
from pathlib import Path

from tombtumble.cli.failure import Failure
from tombtumble.cli.link import as_a_pack
from tombtumble.cli.sources import read_source, reported
from tombtumble.drawing.scenery import landscape
from tombtumble.drawing.shapes import Rect
from tombtumble.files.edition import GAME_FILE, Edition
from tombtumble.files.links import LOCAL_PORT, SITE_VARIABLE, is_web_address
from tombtumble.hosts.desktop.export import ImagePainter
from tombtumble.hosts.desktop.storage import write_file
from tombtumble.site.build import build_site
from tombtumble.site.export import export
from tombtumble.site.files import BuildError, Files
from tombtumble.site.server import SiteServer

COVER_SIZE = (1280, 720)


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--port", type=int, metavar="P")
    parser.add_argument("--build", metavar="DIR|X.html", help="only write the site, or one file")
    parser.add_argument("--levels", metavar="FILE", help="a pack for it to open on")
    parser.add_argument("--name", metavar="NAME", help="of that pack; by default its file's")
    parser.add_argument(
        "--site", metavar="URL", help="where links that are copied from a file lead"
    )


def run(arguments: argparse.Namespace) -> int:
    edition = _edition(arguments)
    try:
        if arguments.build is None:
            _serve(LOCAL_PORT if arguments.port is None else arguments.port, edition)
        elif arguments.build.lower().endswith((".html", ".htm")):
            _write_file(Path(arguments.build), edition)
        else:
            _write(Path(arguments.build), edition)
    except BuildError as error:
        raise Failure(str(error)) from None
    return 0


def build(edition: Edition | None = None) -> Files:
    print("Building the browser game. The first time, npm fetches Pyodide.", file=sys.stderr)
    try:
        return build_site(_cover(), edition or Edition())
    except OSError as error:
        raise BuildError(f"{error}. Check that place, and the free disk space.") from None


def _edition(arguments: argparse.Namespace) -> Edition:
    site = arguments.site or os.environ.get(SITE_VARIABLE, "")
    if site and not is_web_address(site):
        raise Failure(f"--site: {site!r} is not a web address, such as https://example.org/game/")
    if arguments.levels:
        return Edition(*as_a_pack(read_source(arguments.levels), arguments.name), site)
    if arguments.name:
        raise Failure("--name: it names the pack that --levels gives")
    return Edition(site=site)


def _write_file(path: Path, edition: Edition) -> None:
    if not path.parent.is_dir():
        raise Failure(f"{path}: there is no folder {path.parent}")
    page = build(edition)[GAME_FILE]
    with reported(str(path)):
        write_file(path, page)
    print(f"Wrote the game to {path}, {len(page) / 1e6:.1f} MB. It opens in any browser.")


def _write(folder: Path, edition: Edition) -> None:
    site = build(edition)
    try:
        export(site, folder)
    except OSError as error:
        raise Failure(f"{folder}: {error.strerror}. Build into another folder.") from None
    print(f"Wrote the site to {folder}. Any file server can serve it.")


def _serve(port: int, edition: Edition) -> None:
    try:
        server = SiteServer(port)
    except (OSError, OverflowError) as error:
        raise Failure(
            f"port {port} cannot be used ({getattr(error, 'strerror', error)}). "
            "Stop whatever is using it, or choose another with --port."
        ) from None
    with server, suppress(KeyboardInterrupt):
        server.publish(build(edition))
        print(f"Serving the game at {server.url} until you press Ctrl+C.", flush=True)
        # Opening a text-mode browser does not return until it closes.
        threading.Thread(target=webbrowser.open, args=[server.url], daemon=True).start()
        server.serve_forever()


def _cover() -> bytes:
    """The title scene, as a JPEG small enough to go inside the page."""
    picture, jpeg = (
        ImagePainter(COVER_SIZE).paint(landscape(Rect(0, 0, *COVER_SIZE), 0), 1),
        io.BytesIO(),
    )
    picture.save(jpeg, "JPEG", quality=70, optimize=True)
    return jpeg.getvalue()
