"""`recess trail inspect`, from a GPX file to a level, takes turns with gpsbabel reading it and writing nothing."""

import json
import math
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from rows import Plan, Row

FEW_POINTS, MANY_POINTS = 250_000, 1_000_000
LEAST_RATIO = 2
MOST_RESIDENT_MB = 500
MOST_GROWTH = 1.3  # Of the time a point, from the small file to the large.

HEAD = ('<?xml version="1.0" encoding="UTF-8"?>\n'
        '<gpx version="1.1" creator="bench" xmlns="http://www.topografix.com/GPX/1/1">\n<trk><trkseg>\n')


class Run(NamedTuple):
    cpu_s: float
    resident_mb: float
    output: bytes = b""


def write_walk(file: Path, points: int) -> None:
    """A seeded wander with a fix a second."""
    chance = random.Random(1)
    latitude, longitude, altitude, heading = 47.0, 8.0, 500.0, 0.0
    with file.open("w") as out:
        out.write(HEAD)
        for second in range(points):
            heading += chance.gauss(0, 0.05)
            latitude += 1.3e-5 * math.cos(heading)
            longitude += 1.9e-5 * math.sin(heading)
            altitude += chance.gauss(0, 0.2)
            when = time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(1_700_000_000 + second))
            out.write(f'<trkpt lat="{latitude:.7f}" lon="{longitude:.7f}"><ele>{altitude:.1f}</ele>'
                      f'<time>{when}</time></trkpt>\n')
        out.write("</trkseg></trk></gpx>\n")


def run(*command: str | Path) -> Run:
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        assert process.stdout
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    if status != 0:
        sys.exit(f"{command[0]} failed.")
    return Run(usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024, output)


def inspect(plan: Plan, file: Path, points: int) -> Run:
    done = run(plan.programs / "recess", "trail", "inspect", file, "--json")
    result = json.loads(done.output)
    if result["points"] != points or result["level"]["cells"] == 0:
        sys.exit(f"recess misread the file: {result}")
    return done


def typical(runs: tuple[Run, ...]) -> Run:
    return Run(statistics.median(one.cpu_s for one in runs), max(one.resident_mb for one in runs))


def rows(plan: Plan) -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as folder:
        small, large = Path(folder, "small.gpx"), Path(folder, "large.gpx")
        write_walk(small, FEW_POINTS)
        write_walk(large, MANY_POINTS)
        rounds = [(inspect(plan, small, FEW_POINTS), inspect(plan, large, MANY_POINTS),
                   run("gpsbabel", "-t", "-i", "gpx", "-f", large)) for _ in range(plan.rounds)]
    few, many, peer = map(typical, zip(*rounds))
    ratio, growth = peer.cpu_s / many.cpu_s, (many.cpu_s / MANY_POINTS) / (few.cpu_s / FEW_POINTS)
    yield Row("A GPX of a million points, to a level", f"{many.cpu_s:.2f} s; {many.resident_mb:.0f} MB",
              f"{ratio:.1f}× as fast as gpsbabel's {peer.cpu_s:.2f} s", f"{LEAST_RATIO}×; {MOST_RESIDENT_MB} MB",
              ratio >= LEAST_RATIO and many.resident_mb < MOST_RESIDENT_MB)
    yield Row("Its time a point", f"{growth:.2f}× that of a quarter as many", "", "Linear", growth <= MOST_GROWTH)
