"""Finds the binary that the wheel installed."""

import os
import sys
from importlib import metadata
from pathlib import Path


def find_binary() -> str:
    """Return the path of the porthole binary: the one that PORTHOLE_BINARY names, else this package's own."""
    if chosen := os.environ.get("PORTHOLE_BINARY"):
        return chosen
    name = "porthole.exe" if sys.platform == "win32" else "porthole"
    site = Path(__file__).parent.parent
    # The installer's record says where it put scripts, but not with --target, which puts them in bin.
    installed = metadata.distributions(name="porthole-browser", path=[str(site)])
    recorded = [site / file for wheel in installed for file in wheel.files or [] if file.name == name]
    for path in [site / "bin" / name, *recorded]:
        if path.is_file():
            return str(path.resolve())
    raise FileNotFoundError("porthole's binary is missing. Install porthole-browser again, or set PORTHOLE_BINARY.")
