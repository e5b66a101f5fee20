import re
import shutil
import subprocess
import sys
import tomllib

import pytest

from tombtumble.resources import ROOT

OLD_PYTHON = f"""#!{sys.executable}
import sys
sys.version_info = (3, 9, 6)
print("Python 3.9.6") if sys.argv[1] == "--version" else exec(sys.argv[2])
"""


def make(folder, *words):
    command = ["make", "-f", ROOT / "Makefile", *words]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True)


@pytest.fixture
def old_python(tmp_path):
    (tmp_path / "requirements.txt").touch()
    program = tmp_path / "python3.9"
    program.write_text(OLD_PYTHON)
    program.chmod(0o755)
    return program


def test_an_old_python_is_refused_before_anything_is_made(tmp_path, old_python):
    result = make(tmp_path, "play", f"PYTHON={old_python}")
    assert result.returncode
    assert "needs Python 3.11 or later" in result.stdout
    assert "Python 3.9.6" in result.stdout
    assert not (tmp_path / ".venv").exists()


def test_a_venv_left_by_an_old_python_is_replaced(tmp_path, old_python):
    (tmp_path / ".venv" / "bin").mkdir(parents=True)
    shutil.copy(old_python, tmp_path / ".venv" / "bin" / "python")
    assert make(tmp_path, ".venv/installed", f"PYTHON={sys.executable}").returncode == 0
    version = subprocess.check_output([tmp_path / ".venv" / "bin" / "python", "--version"])
    assert b"3.9.6" not in version


@pytest.mark.parametrize("target", ["play", "web"])
def test_playing_installs_only_what_the_game_depends_on(target):
    commands = make(ROOT, "--dry-run", "--always-make", target).stdout
    lists = "".join((ROOT / name).read_text() for name in re.findall(r" -r (\S+)", commands))
    needed = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    assert re.findall(r"(?m)^[\w-]+", lists) == [re.match(r"[\w-]+", each)[0] for each in needed]
