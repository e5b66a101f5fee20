import os

import pytest
from hypothesis import settings

os.environ |= {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Keeps every test away from real saves."""
    monkeypatch.setenv("TOMBTUMBLE_HOME", str(tmp_path / "home"))
    monkeypatch.delenv("TOMBTUMBLE_SITE", raising=False)
    return tmp_path / "home"
