#!/usr/bin/env python3
"""Times `recess` from its launch until the main menu's first button is on the screen, with no GPU.

Needs xvfb, and a build from ./play. Run it on an idle machine. The first launch has an empty cache; the figure for a
full one is the median of the rounds after it. Exits with 1 if that misses the target.
"""

import argparse
import mmap
import os
import shutil
import statistics
import struct
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
WIDTH, HEIGHT = 1280, 720
ON_FIRST_BUTTON = (345, 250)
MOST_CACHED_S = 2
PATIENCE_S = 300


def shows_menu(screen):
    """Whether the button's orange has come through the splash. `screen` is in the format of xwd."""
    header_bytes, = struct.unpack_from(">I", screen, 0)
    colours, = struct.unpack_from(">I", screen, 76)
    x, y = ON_FIRST_BUTTON
    blue, _, red = struct.unpack_from("3B", screen, header_bytes + 12 * colours + 4 * (y * WIDTH + x))
    return red > 190 and blue < 110


def cpu_s(process):
    fields = Path(f"/proc/{process.pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def launch(program, environment, screen):
    """Returns the seconds that passed, and those of the processors."""
    start = time.monotonic()
    with subprocess.Popen([program], env=environment) as game:
        try:
            while not shows_menu(screen):
                if game.poll() is not None or time.monotonic() - start > PATIENCE_S:
                    sys.exit("the menu never came")
                time.sleep(0.01)
            return time.monotonic() - start, cpu_s(game)
        finally:
            game.terminate()


def measure(program, folder):
    """On a screen of its own, whose pixels are a file in `folder`."""
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", f"{WIDTH}x{HEIGHT}x24", "-nolisten", "tcp", "-fbdir", folder]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as xvfb:
        try:
            environment = {**os.environ, "DISPLAY": f":{int(xvfb.stdout.readline())}", "HOME": folder, "RECESS_HOME": folder,
                           "LIBGL_ALWAYS_SOFTWARE": "1", "ALSOFT_DRIVERS": "null"}
            environment.pop("WAYLAND_DISPLAY", None)
            with open(Path(folder) / "Xvfb_screen0", "rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as screen:
                return launch(program, environment, screen)
        finally:
            xvfb.terminate()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--program", type=Path, default=ROOT / "build/bin/recess")
    parser.add_argument("--rounds", type=int, default=5)
    arguments = parser.parse_args()
    if arguments.rounds < 1:
        parser.error("--rounds must be at least 1")
    if not arguments.program.exists():
        sys.exit(f"{arguments.program} is missing; build it with ./play --version")
    if not shutil.which("Xvfb"):
        sys.exit("install the package xvfb")

    with tempfile.TemporaryDirectory() as folder:
        first, *later = (measure(arguments.program, folder) for _ in range(1 + arguments.rounds))
    cached = [statistics.median(column) for column in zip(*later)]
    for name, (wall, cpu) in (("First launch", first), ("Cached", cached)):
        print(f"{name:13} {wall:5.2f} s, {cpu:5.2f} s of CPU")
    return 0 if cached[0] < MOST_CACHED_S else 1


if __name__ == "__main__":
    sys.exit(main())
