import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageStat
from samples import HOPELESS, MAZE, level_of

from tombtumble.cli.main import main
from tombtumble.files.links import LOCAL_SITE, make_link
from tombtumble.hosts.desktop.export import PillowGif

SMALL = "--size", "240x180"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("maze.txt").write_text(MAZE)
    Path("hopeless.txt").write_text(HOPELESS)


def demo(*words):
    return main(["demo", *words, *SMALL])


def frames(name):
    with Image.open(name) as gif:
        for number in range(gif.n_frames):
            gif.seek(number)
            yield gif.convert("RGB"), gif.info["duration"]


def distance(one, other):
    return max(ImageStat.Stat(ImageChops.difference(one, other)).mean)


@pytest.mark.parametrize("name", ["old.gif", "old.png"])
@pytest.mark.parametrize(
    ("trouble", "status"), [(KeyboardInterrupt(), 130), (OSError(28, "No space left"), 2)]
)
def test_an_export_that_fails_leaves_the_old_file_whole(monkeypatch, name, trouble, status):
    def fail(*_):
        raise trouble

    Path(name).write_bytes(b"last year's")
    monkeypatch.setattr(os, "fsync", fail)
    assert demo("maze.txt", "--search", "--out", name) == status
    assert Path(name).read_bytes() == b"last year's"
    assert sorted(path.name for path in Path().iterdir()) == ["hopeless.txt", "maze.txt", name]


def test_a_read_only_file_is_kept_and_a_pipe_stays_a_pipe(capsys):
    Path("kept.png").write_bytes(b"last year's")
    Path("kept.png").chmod(0o444)
    assert demo("maze.txt", "--out", "kept.png") == 2
    assert "kept.png: the file is read-only" in capsys.readouterr().err
    assert Path("kept.png").read_bytes() == b"last year's"

    os.mkfifo("pipe.png")
    with ThreadPoolExecutor() as pool:
        received = pool.submit(Path("pipe.png").read_bytes)
        assert demo("maze.txt", "--out", "pipe.png") == 0
    assert received.result().startswith(b"\x89PNG")
    assert Path("pipe.png").is_fifo()


def test_a_gif_and_numbered_pictures_show_the_same_steps():
    assert demo("maze.txt", "--search", "--out", "x.gif") == 0
    assert demo("maze.txt", "--search", "--out", "x.png", "--numbered") == 0
    pictures = [Image.open(path).convert("RGB") for path in sorted(Path().glob("x-0?.png"))]
    assert len(pictures) == 5
    for picture, (frame, _) in zip(pictures, frames("x.gif"), strict=True):
        assert distance(frame, picture) < 6
        assert min(pictures, key=lambda each: distance(frame, each)) is picture


def test_slides_left_from_a_longer_export_are_kept_and_pointed_out(capsys):
    Path("x-06.png").write_bytes(b"last year's")
    assert demo("maze.txt", "--search", "--out", "x.png", "--numbered") == 0
    assert capsys.readouterr().err == "x-06.png: left from before; this export ends at x-05.png\n"
    assert Path("x-06.png").read_bytes() == b"last year's"


def test_speed_shortens_a_gif():
    lengths = []
    for speed in ("1", "4"):
        assert demo("maze.txt", "--by-state", "--speed", speed, "--out", "x.gif") == 0
        lengths.append(sum(duration for _, duration in list(frames("x.gif"))[:-1]))
    assert 3.5 < lengths[0] / lengths[1] < 4.5


def test_a_link_brings_its_moves_and_its_view():
    level = level_of(MAZE)
    for link, words in (
        (make_link(LOCAL_SITE, level, "RL"), ["--moves", "right, left"]),
        (make_link(LOCAL_SITE, level, search=True), ["--search"]),
    ):
        assert demo(link, "--out", "link.png") == 0
        assert demo(make_link(LOCAL_SITE, level), *words, "--out", "words.png") == 0
        assert demo(make_link(LOCAL_SITE, level), "--out", "plain.png") == 0
        link, words, plain = (
            Path(f"{each}.png").read_bytes() for each in ("link", "words", "plain")
        )
        assert link == words != plain


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["hopeless.txt", "--out", "x.gif"], "hopeless.txt: the level cannot be won"),
        (["hopeless.txt", "--out", "x.png", "--numbered"], "--search shows why"),
        (["maze.txt", "--out", "x.gif", "--numbered"], "--numbered: give a name that ends in .png"),
        (["maze.txt", "--out", "x.gif", "--moves", "LQ"], "--moves"),
        (["maze.txt", "--out", "x.jpg"], "x.jpg: the name must end in .gif or .png"),
        (["maze.txt", "--out", "none/x.gif"], "there is no folder none"),
    ],
)
def test_what_cannot_be_exported_is_refused_with_its_cause(capsys, words, message):
    assert demo(*words) == 2
    assert message in capsys.readouterr().err
    assert not list(Path().glob("x*"))


def test_a_gif_saved_in_the_game_replaces_no_download(tmp_path, monkeypatch):
    monkeypatch.setattr("tombtumble.hosts.desktop.export.user_downloads_path", lambda: tmp_path)
    Path("gate.gif").write_bytes(b"mine")
    assert PillowGif((10, 10)).save("gate.gif") == f"Saved {tmp_path / 'gate-2.gif'}."
    assert Path("gate.gif").read_bytes() == b"mine"
