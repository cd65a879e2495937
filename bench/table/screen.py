"""A screen with no GPU, for the programs that are timed on it."""

import os
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

WIDTH, HEIGHT = 1280, 720


@contextmanager
def virtual_screen(home: Path) -> Iterator[dict[str, str]]:
    """Gives the environment of a program that is to run on it. Its pixels are the file Xvfb_screen0 in `home`."""
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", f"{WIDTH}x{HEIGHT}x24",
               "-fbdir", str(home)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            assert server.stdout
            environment = {**os.environ, "DISPLAY": f":{int(server.stdout.readline())}", "HOME": str(home),
                           "RECESS_HOME": str(home / "recess"), "LIBGL_ALWAYS_SOFTWARE": "1", "ALSOFT_DRIVERS": "null"}
            environment.pop("WAYLAND_DISPLAY", None)
            yield environment
        finally:
            server.terminate()
