from PIL import Image, ImageChops, ImageStat

from tombtumble.puzzles.block.view import backdrop
from tombtumble.puzzles.block.view.places import PLACES
from tombtumble.resources import ASSETS
from tools.art.block import bake as bake_block


def test_the_script_makes_the_shipped_pictures(tmp_path):
    bake_block.main(tmp_path)
    assert {path.name for path in (tmp_path / "places").iterdir()} == set(PLACES)
    for path in tmp_path.rglob("*.*"):
        made, kept = Image.open(path), Image.open(ASSETS / "art" / path.relative_to(tmp_path))
        assert made.size == kept.size, path
        assert max(ImageStat.Stat(ImageChops.difference(made, kept)).mean) < 0.5, path


def test_the_backdrops_have_the_shapes_that_the_game_expects_and_are_small():
    shapes = [width / height for width, height in bake_block.SHAPES.values()]
    assert shapes == [backdrop.WIDE, backdrop.TALL]
    for place in PLACES:
        folder = ASSETS / "art" / "places" / place
        assert sum(path.stat().st_size for path in folder.iterdir()) < 300_000
