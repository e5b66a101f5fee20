import pytest
from PIL import Image, ImageChops, ImageStat

from tombtumble.puzzles.maze.view.backdrop import TALL, WIDE
from tools.art.maze import bake_floors as bake_maze_floors
from tools.art.maze import bake_pieces as bake_maze
from tools.art.maze import bake_rooms as bake_maze_rooms


def assert_shipped(made, path):
    """As nearly as a lossy file can be, when seen over grey."""
    kept = Image.open(path)
    assert made.size == kept.size, path.name
    grey = Image.new("RGBA", made.size, "grey")
    seen = [Image.alpha_composite(grey, each.convert("RGBA")) for each in (made, kept)]
    assert max(ImageStat.Stat(ImageChops.difference(*seen)).mean) < 2, path.name


def test_the_scripts_make_the_shipped_textures():
    baked = {f"{name}.png": picture for name, picture in bake_maze.bake().items()}
    baked |= bake_maze_floors.bake()
    assert set(baked) == {path.name for path in bake_maze.FOLDER.iterdir() if path.suffix != ".svg"}
    for name, picture in baked.items():
        assert_shipped(picture, bake_maze.FOLDER / name)


@pytest.mark.parametrize(
    ("name", "picture"),
    [
        ("entrance", WIDE),
        ("gallery", TALL),
        ("crypt", TALL),
        ("treasury", WIDE),
        ("heart", TALL),
        ("gatehouse", TALL),
        ("scales", WIDE),
        ("capstone", WIDE),
    ],
)
def test_the_script_makes_the_shipped_rooms(name, picture):
    folder = bake_maze_rooms.FOLDER / name
    assert_shipped(bake_maze_rooms.bake(name, picture), folder / picture.file)
    assert_shipped(bake_maze_rooms.heap(name), folder / "heap.webp")
