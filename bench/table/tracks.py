#!/usr/bin/env python3
"""Times `recess trail inspect`, from a GPX file to a level, beside gpsbabel reading the same file and writing nothing.

Needs Debian's gpsbabel and a build from ./play. The two take turns, and each figure is the median processor time of
the rounds. Exits with 1 if a target is missed.
"""

import argparse
import json
import math
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
SIZES = (250_000, 500_000, 1_000_000)

LEAST_RATIO = 2
MOST_RESIDENT_MB = 500
MOST_GROWTH = 1.3  # Of the time a point, from the smallest file to the largest.

HEAD = ('<?xml version="1.0" encoding="UTF-8"?>\n<gpx version="1.1" creator="bench" '
        'xmlns="http://www.topografix.com/GPX/1/1" xmlns:x="http://www.garmin.com/xmlschemas/TrackPointExtension/v1">\n'
        '<trk><trkseg>\n')
HEART_RATE = "<extensions><x:TrackPointExtension><x:hr>120</x:hr></x:TrackPointExtension></extensions>"


def write_walk(file, points, extensions):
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
                      f'<time>{when}</time>{extensions}</trkpt>\n')
        out.write("</trkseg></trk></gpx>\n")


def run(*command):
    """Processor seconds, peak resident megabytes and standard output."""
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    if status != 0:
        sys.exit(f"{command[0]} failed")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024, output


def summary(runs):
    return statistics.median(seconds for seconds, _, _ in runs), max(megabytes for _, megabytes, _ in runs)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--recess", type=Path, default=ROOT / "build/bin/recess")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--heart-rate", action="store_true", help="give each point an extension, as a watch does")
    options = parser.parse_args()

    seconds_a_point = []
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "walk.gpx"
        for points in SIZES:
            write_walk(file, points, HEART_RATE if options.heart_rate else "")
            ours, theirs = [], []
            for _ in range(options.rounds):
                ours.append(run(options.recess, "trail", "inspect", file, "--json"))
                if points == SIZES[-1]:
                    theirs.append(run("gpsbabel", "-t", "-i", "gpx", "-f", file))
            result = json.loads(ours[0][2])
            if result["points"] != points or result["level"]["cells"] == 0:
                sys.exit(f"recess misread the file: {result}")
            seconds, megabytes = summary(ours)
            seconds_a_point.append(seconds / points)
            print(f"recess    {points:9,} points, {file.stat().st_size / 2**20:3.0f} MB: {seconds:5.2f} s, {megabytes:4.0f} MB")

    peer_seconds, peer_megabytes = summary(theirs)
    ratio, growth = peer_seconds / seconds, seconds_a_point[-1] / seconds_a_point[0]
    print(f"gpsbabel  the same file:            {peer_seconds:5.2f} s, {peer_megabytes:4.0f} MB")
    print(f"{ratio:.1f} times as fast; a point takes {growth:.2f} times as long in the largest file as in the smallest")
    return 0 if ratio >= LEAST_RATIO and megabytes < MOST_RESIDENT_MB and growth <= MOST_GROWTH else 1


if __name__ == "__main__":
    sys.exit(main())
