import gzip
import json
import os
import re
import socket
from argparse import Namespace
from io import BytesIO
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

import pytest
from PIL import Image
from serving import built_site, own_server

from tombtumble.cli.failure import Failure
from tombtumble.cli.web import run
from tombtumble.resources import ASSETS, ROOT
from tombtumble.site import runtime
from tombtumble.site.export import INVENTORY, export
from tombtumble.site.files import BuildError, read_folder, write_folder

fetch = build_opener(ProxyHandler({})).open
DOWNLOAD_LIMIT = 6_500_000


@pytest.fixture(scope="module")
def site_url():
    with own_server() as server:
        yield server.url


def options(**given):
    return Namespace(**dict.fromkeys(["port", "build", "levels", "name", "site"]) | given)


def in_page(pattern):
    return re.search(pattern, built_site()["index.html"].decode())[1]


def test_what_the_first_move_needs_fits_the_download_limit():
    awaited = json.loads(in_page(r'id="build".*?>(.*)</script>'))["sizes"]
    sizes = [len(gzip.compress(built_site()[name], 6)) for name in [*awaited, "index.html"]]
    assert sum(sizes) <= DOWNLOAD_LIMIT


def test_the_art_of_places_and_the_music_are_shipped():
    build = json.loads(in_page(r'id="build".*?>(.*)</script>'))
    extras = read_folder(ASSETS, "art/places/**/*") | read_folder(ASSETS, "music/*")
    assert extras
    for name, data in extras.items():
        assert built_site()[f"{build['game']}/{name}"] == data
        assert f"{build['game']}/{name}" not in build["sizes"]


def test_the_icons_are_as_the_manifest_says_and_opaque_where_they_must_be():
    path = in_page(r'rel="manifest" href="(.*?)"')
    folder = path.removesuffix("manifest.json")
    for icon in json.loads(built_site()[path])["icons"]:
        picture = Image.open(BytesIO(built_site()[folder + icon["src"]]))
        assert f"{picture.width}x{picture.height}" == icon["sizes"]
        assert picture.has_transparency_data == ("purpose" not in icon)
    apple = Image.open(BytesIO(built_site()[in_page(r'rel="apple-touch-icon" href="(.*?)"')]))
    assert (apple.size, apple.mode) == ((180, 180), "RGB")


def test_the_licences_are_there_in_full():
    text = built_site()["licences.txt"].decode()
    assert (ROOT / "LICENSE").read_text().strip() in text
    sections = dict(re.findall(r"==== (.+?) ====\n((?:(?!\n==== )[\s\S])*)", text))
    assert "Exhibit B" in sections["MPL-2.0"]
    assert "PYTHON SOFTWARE FOUNDATION LICENSE" in sections["Python-2.0.1"]
    assert {"gifenc", "charset_normalizer", "text-NotoSans-OFL.txt"} <= sections.keys()
    assert all(len(section) > 500 for section in sections.values())


@pytest.mark.parametrize(
    ("trace", "work"),
    [("MiniLZ4", "MiniLZ4"), ("St3__2", "libc++"), ("mimalloc: ", "mimalloc"), ("expat_", "Expat")],
)
def test_a_work_found_within_pyodide_is_credited_under_a_licence_that_is_there(trace, work):
    site = built_site()
    assert any(trace.encode() in data for name, data in site.items() if "pyodide.asm" in name)
    text = site["licences.txt"].decode()
    licence = re.search(rf"(?m)^(\S+)\n(?:  .*\n)*?  {re.escape(work)}.*Copyright", text)[1]
    assert f"==== {licence} ====" in text


def test_the_standard_library_follows_the_imports_and_nothing_else_of_the_game(monkeypatch):
    source = b"def f():\n    import difflib\n    from urllib import parse"
    library = runtime.standard_library_for({"a.py": source})
    assert {"difflib.pyc", "urllib/parse.pyc", "encodings/cp1251.pyc"} <= library.keys()
    assert "statistics.pyc" not in library
    monkeypatch.setenv("PATH", "")  # no node, so nothing can be compiled
    assert runtime.standard_library_for({"b.py": source + b"\nx = 1"}) == library


def test_the_cache_drops_only_what_has_long_been_unused(tmp_path, monkeypatch):
    monkeypatch.setattr(runtime, "user_cache_path", lambda *_, **__: tmp_path)

    def cached(key):
        return runtime._cached("kind", key, lambda folder: None)

    unused, used_again, *recent = (cached(str(number)) for number in range(12))
    for folder in (unused, used_again):
        os.utime(folder, (0, 0))
    cached(used_again.name)
    newest = cached("newest")
    assert set(newest.parent.iterdir()) == {used_again, *recent, newest}


def test_a_build_writes_the_same_site_again(tmp_path):
    assert run(options(build=str(tmp_path))) == 0
    written = read_folder(tmp_path)
    del written[INVENTORY]
    assert written == built_site()


def test_a_rebuild_removes_its_own_old_files_and_no_others(tmp_path):
    write_folder(tmp_path, {"CNAME": b"mine", "old/notes.txt": b"mine"})
    export({"index.html": b"1", "old/a.js": b"1", "older/b.js": b"1"}, tmp_path)
    export({"index.html": b"2", "new/a.js": b"2"}, tmp_path)
    left = {"CNAME", "old/notes.txt", "index.html", "new/a.js", INVENTORY}
    assert set(read_folder(tmp_path)) == left
    assert not (tmp_path / "older").exists()


def test_a_build_will_not_overwrite_a_page_that_is_not_its_own(tmp_path):
    write_folder(tmp_path, {"index.html": b"mine"})
    with pytest.raises(BuildError, match="another folder"):
        export({"index.html": b"game"}, tmp_path)
    assert read_folder(tmp_path) == {"index.html": b"mine"}


def test_an_edited_inventory_cannot_delete_outside_the_folder(tmp_path):
    write_folder(tmp_path, {"notes.txt": b"mine", f"site/{INVENTORY}": b"../notes.txt\n"})
    export({"index.html": b"game"}, tmp_path / "site")
    assert (tmp_path / "notes.txt").exists()


def test_a_folder_that_cannot_be_written_is_explained(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(Failure, match="another folder"):
        run(options(build=str(tmp_path / "file" / "site")))


def test_a_busy_port_is_explained():
    with socket.create_server(("127.0.0.1", 0)) as busy, pytest.raises(Failure, match="--port"):
        run(options(port=busy.getsockname()[1]))


def test_a_missing_npm_is_explained(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(runtime, "user_cache_path", lambda *_, **__: tmp_path)
    with pytest.raises(Failure, match=r"npm was not found.*install"):
        run(options(build=str(tmp_path / "site")))


def test_the_server_compresses_only_for_those_who_ask(site_url):
    site = built_site()
    with fetch(site_url) as plain:
        assert plain.read() == site["index.html"]
    with fetch(Request(site_url, headers={"Accept-Encoding": "gzip"})) as packed:
        assert gzip.decompress(packed.read()) == site["index.html"]


def test_the_server_has_nothing_but_the_site(site_url):
    with pytest.raises(HTTPError, match="404"):
        fetch(f"{site_url}pyproject.toml")
