"""From the launch of `recess` until the main menu's first button is on the screen."""

import mmap
import statistics
import struct
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from rows import Plan, Row
from screen import WIDTH, virtual_screen

ON_FIRST_BUTTON = (345, 250)
MOST_CACHED_S = 2
PATIENCE_S = 300


def shows_menu(screen: mmap.mmap) -> bool:
    """Whether the button's orange has come through the splash. `screen` is in the format of xwd."""
    header_bytes, = struct.unpack_from(">I", screen, 0)
    colours, = struct.unpack_from(">I", screen, 76)
    x, y = ON_FIRST_BUTTON
    blue, _, red = struct.unpack_from("3B", screen, header_bytes + 12 * colours + 4 * (y * WIDTH + x))
    return red > 190 and blue < 110


def launch_s(plan: Plan, home: Path) -> float:
    """On a new screen, which cannot still show the last launch's menu."""
    with virtual_screen(home) as environment, open(home / "Xvfb_screen0", "rb") as pixels:
        screen = mmap.mmap(pixels.fileno(), 0, access=mmap.ACCESS_READ)
        start_s = time.monotonic()
        with screen, subprocess.Popen([plan.programs / "recess"], env=environment) as game:
            try:
                while not shows_menu(screen):
                    if game.poll() is not None or time.monotonic() - start_s > PATIENCE_S:
                        sys.exit("The menu never came.")
                    time.sleep(0.01)
                return time.monotonic() - start_s
            finally:
                game.terminate()


def rows(plan: Plan) -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as home:
        first_s, *later = (launch_s(plan, Path(home)) for _ in range(1 + plan.rounds))
    cached_s = statistics.median(later)
    yield Row("Launch to the menu", f"{cached_s:.1f} s", f"The first, with no cache: {first_s:.1f} s",
              f"{MOST_CACHED_S} s", cached_s < MOST_CACHED_S)
