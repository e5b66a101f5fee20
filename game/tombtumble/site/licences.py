"""The licences of everything in the site, in full."""

from __future__ import annotations

import json
from importlib.metadata import distribution
from pathlib import Path

from tombtumble.resources import ASSETS, ROOT
from tombtumble.site.files import read_folder
from tombtumble.site.runtime import npm_package

NOTICES = Path(__file__).parent / "shell" / "licences.txt"
# Pyodide's package holds no licence text. NOTICES says which of its parts is under each of these.
PYODIDE_LICENCES = "MPL-2.0 Python-2.0.1 Apache-2.0 MIT BSD-2-Clause BSD-3-Clause bzip2-1.0.6 Zlib"


def licences(python_packages: list[str]) -> bytes:
    texts = {
        "Tomb & Tumble": (ROOT / "LICENSE").read_bytes(),
        "Pyodide": NOTICES.read_bytes(),
        **{name: _standard_text(name) for name in PYODIDE_LICENCES.split()},
        **{name: _installed_text(name) for name in python_packages},
        "gifenc": (npm_package("gifenc") / "LICENSE.md").read_bytes(),
        **read_folder(ASSETS / "fonts", "*.txt"),
    }
    return b"".join(
        f"==== {name} ====\n\n".encode() + text.strip() + b"\n\n" for name, text in texts.items()
    )


def _standard_text(identifier: str) -> bytes:
    record = npm_package("spdx-license-list") / "licenses" / f"{identifier}.json"
    return str(json.loads(record.read_bytes())["licenseText"]).encode()


def _installed_text(package: str) -> bytes:
    files = distribution(package).files or []
    return b"\n".join(file.read_binary() for file in files if file.name.startswith("LICENSE"))
