"""Assembles the static site.

Pyodide, the game and the app's icons each go in a folder named after its contents, so no cache can
mix two builds, and a new build of the game does not make a visitor fetch Pyodide again.
"""

from __future__ import annotations

import json
from functools import partial
from importlib.resources import files as package_files
from pathlib import Path, PurePosixPath
from string import Template

from tombtumble.files.edition import GAME_FILE, Edition
from tombtumble.resources import ASSETS, LEVELS, PACKAGE
from tombtumble.site import one_file, runtime
from tombtumble.site.files import Files, data_url, fingerprint, packed, read_folder, under
from tombtumble.site.installing import app_files
from tombtumble.site.licences import licences

SHELL = Path(__file__).parent / "shell"
SHARED_PACKAGES = (
    "core",
    "drawing",
    "puzzles",
    "files",
    "teaching",
    "session",
    "ui",
    "hosts/browser",
)
LIBRARIES = ["charset_normalizer"]  # pure Python, and imported by the shared packages
RASTER_TYPES = {".png": "image/png", ".jpg": "image/jpeg", ".webp": "image/webp"}


def build_site(cover: bytes, edition: Edition) -> Files:
    """With the same page as one file. `cover` is a small JPEG to show while the rest loads."""
    sources = _python_sources()
    scripts = read_folder(PACKAGE / "hosts" / "browser" / "page", "*.js")
    pyodide, app = _pyodide(sources), app_files()
    game = {
        "code.zip.zlib": packed(runtime.compiled(sources)),
        "levels.zip.zlib": packed(under("tombtumble/levels", read_folder(LEVELS))),
        "art.json": _art(),
        **read_folder(ASSETS / "fonts", "*.ttf"),
        **scripts,
    }
    # The first move waits for `pyodide` and `game`, and for none of these.
    sounds = read_folder(ASSETS, "sounds/*.wav")
    extras = {
        **read_folder(ASSETS, "art/places/**/*"),
        **read_folder(ASSETS, "music/*"),
        "gifenc.js": (runtime.npm_package("gifenc") / "dist" / "gifenc.esm.js").read_bytes(),
    }
    folders = {"pyodide": pyodide, "game": game | sounds | extras, "app": app}
    names = {kind: f"{kind}-{fingerprint(contents)}" for kind, contents in folders.items()}
    files: Files = {}
    for kind, contents in folders.items():
        files |= under(names[kind], contents)

    awaited = under(names["pyodide"], pyodide) | under(names["game"], game)
    sizes = {name: len(data) for name, data in awaited.items()}
    page = partial(
        _filled,
        "index.html",
        build=json.dumps(names | {"sounds": list(sounds), "sizes": sizes}),
        edition=edition.element(),
        cover=data_url("image/jpeg", cover),
        style=_shell("style.css"),
        boot=_shell("boot.js"),
    )
    files["index.html"] = page(links=_links(names, scripts), embedded="")
    files["service-worker.js"] = _service_worker(files, under(names["game"], extras))
    files["licences.txt"] = notices = licences(LIBRARIES)

    fetched = {name: data for name, data in folders["game"].items() if name not in scripts}
    within = under(names["pyodide"], pyodide) | under(names["game"], fetched)
    files[GAME_FILE] = page(
        links=one_file.links(scripts, names["game"], app["icon.svg"]),
        embedded=one_file.embedded(within, notices),
    )
    return files


def _links(folders: dict[str, str], scripts: Files) -> str:
    app = folders["app"]
    links = [
        ("icon", f"{app}/icon.svg"),
        ("apple-touch-icon", f"{app}/apple-touch-icon.png"),
        ("manifest", f"{app}/manifest.json"),
        ("license", "licences.txt"),
        *(("modulepreload", f"{folders['game']}/{name}") for name in scripts),
    ]
    return "\n".join(f'<link rel="{kind}" href="{address}">' for kind, address in links)


def _python_sources() -> Files:
    game = read_folder(PACKAGE, "*.py") | read_folder(PACKAGE, "hosts/*.py")
    for package in SHARED_PACKAGES:
        game |= read_folder(PACKAGE, f"{package}/**/*.py")
    sources = under("tombtumble", game)
    for library in LIBRARIES:
        sources |= under(library, read_folder(Path(str(package_files(library))), "*.py"))
    return {name: code for name, code in sources.items() if not name.endswith("__main__.py")}


def _pyodide(sources: Files) -> Files:
    installed = read_folder(runtime.npm_package("pyodide"), "pyodide*")
    no_packages = json.loads(installed["pyodide-lock.json"]) | {"packages": {}}
    return {
        # Some servers do not know that .mjs is JavaScript, and browsers then refuse to run it.
        "pyodide.js": installed["pyodide.mjs"],
        "pyodide.asm.js": installed["pyodide.asm.mjs"],
        "pyodide.asm.wasm": installed["pyodide.asm.wasm"],
        "pyodide-lock.json": json.dumps(no_packages).encode(),
        "stdlib.zip.zlib": packed(runtime.standard_library_for(sources)),
    }


def _art() -> bytes:
    """In one download, every picture that is not of one place."""
    bundle = {}
    for name, data in read_folder(ASSETS / "art").items():
        suffix = PurePosixPath(name).suffix
        if name.startswith("places/"):
            continue
        if suffix == ".svg":
            bundle[name] = data.decode()
        elif suffix in RASTER_TYPES:
            bundle[name] = data_url(RASTER_TYPES[suffix], data)
    return json.dumps(bundle).encode()


def _service_worker(files: Files, extras: Files) -> bytes:
    scenery = [name for name in extras if "/art/" in name]
    build = {
        "version": fingerprint(files),  # a browser installs the worker again only if it differs
        "essentials": [name for name in files if "/" in name and name not in extras],
        "scenery": sorted(scenery, key=lambda name: "/journey/" not in name),  # the map's first
        "extras": [name for name in extras if name not in scenery],
    }
    return f"const BUILD = {json.dumps(build)};\n{_shell('service-worker.js')}".encode()


def _shell(name: str) -> str:
    return (SHELL / name).read_text(encoding="utf-8")


def _filled(template: str, **values: str) -> bytes:
    return Template(_shell(template)).substitute(values).encode()
