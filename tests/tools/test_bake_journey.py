from PIL import Image, ImageChops, ImageStat

from tools.art.journey import bake as bake_journey


def test_the_script_makes_the_shipped_pictures(tmp_path):
    bake_journey.main(tmp_path)
    shipped = sorted(bake_journey.FOLDER.iterdir())
    assert [path.name for path in shipped] == sorted(path.name for path in tmp_path.iterdir())
    for path in shipped:
        if path.suffix == ".svg":
            assert (tmp_path / path.name).read_text() == path.read_text(), path.name
        else:
            change = ImageChops.difference(Image.open(tmp_path / path.name), Image.open(path))
            assert max(ImageStat.Stat(change).mean) < 0.5, path.name


def test_the_pictures_are_small_and_need_no_filters_while_the_game_runs():
    assert sum(path.stat().st_size for path in bake_journey.FOLDER.iterdir()) < 600_000
    assert not any("<filter" in picture for picture in bake_journey.vectors().values())
