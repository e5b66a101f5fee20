"""The parts of the page that make it the whole game in one file. page/source.js reads them."""

from __future__ import annotations

import json
import re
import zlib
from html import escape

from tombtumble.site.files import Files, data_url, in_base64


def links(scripts: Files, folder: str, icon: bytes) -> str:
    """A browser reads no script from a disk, so an import map gives each as an address of data."""
    imports = {f"page/{name}": _module(code) for name, code in scripts.items()}
    imports[f"./{folder}/main.js"] = data_url("text/javascript", b'export * from "page/main.js";')
    return (
        f'<link rel="icon" href="{data_url("image/svg+xml", icon)}">\n'
        f'<script type="importmap">{json.dumps({"imports": imports})}</script>'
    )


def embedded(files: Files, licences: bytes) -> str:
    elements = [
        f'<script type="text/plain" data-file="{name}">{in_base64(zlib.compress(data))}</script>'
        for name, data in files.items()
    ]
    return "\n".join([f'<template id="licences">{escape(licences.decode())}</template>', *elements])


def _module(code: bytes) -> str:
    """An address of data has no neighbours, so its imports are renamed to those of the map."""
    return data_url("text/javascript", re.sub(rb'(?<= from ")\./', b"page/", code))
