import wave

import numpy as np

from tombtumble.resources import ASSETS
from tools.audio import make_sounds


def samples(path):
    with wave.open(str(path)) as file:
        return np.frombuffer(file.readframes(file.getnframes()), "<i2") / 32768


def test_the_script_makes_the_shipped_sounds_with_no_clipping_or_clicks(tmp_path, monkeypatch):
    monkeypatch.setattr(make_sounds, "FOLDER", tmp_path)
    make_sounds.main()
    shipped = sorted((ASSETS / "sounds").iterdir())
    assert [path.name for path in shipped] == sorted(path.name for path in tmp_path.iterdir())
    for path in shipped:
        made = samples(tmp_path / path.name)
        assert abs(made - samples(path)).max() < 0.001, path.name
        assert 0.05 < abs(made).max() <= make_sounds.HIGHEST_PEAK, path.name
        assert max(abs(made[0]), abs(made[-1])) < 0.001, path.name
