from PIL import Image, ImageChops

from tombtumble.resources import ASSETS
from tools.art import bake_scenery


def test_the_script_makes_the_shipped_pictures(tmp_path, monkeypatch):
    monkeypatch.setattr(bake_scenery, "FOLDER", tmp_path)
    bake_scenery.main()
    shipped = sorted((ASSETS / "art" / "scenery").glob("*.png"))
    assert [path.name for path in shipped] == sorted(path.name for path in tmp_path.iterdir())
    for path in shipped:
        made, kept = Image.open(tmp_path / path.name), Image.open(path)
        assert made.size == kept.size, path.name
        assert max(high for _, high in ImageChops.difference(made, kept).getextrema()) <= 2, (
            path.name
        )


def test_a_glow_fades_to_nothing_at_its_edges():
    alpha = bake_scenery.glow("#ffffff", 1).getchannel("A")
    assert alpha.getpixel((64, 64)) > 250
    assert alpha.getbbox()[0] > 0
