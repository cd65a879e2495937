#!/usr/bin/env python3
"""Runs `recess bench frames hoops` beside OpenArena's timedemo, on one virtual screen with no GPU.

Needs Debian's openarena and xvfb, and a build from ./play. The two programs take turns, and each figure is the
median of the rounds. Rates and launch times need an idle machine; processor time a frame is much the same on a
busy one. Exits with 1 if a target is missed.
"""

import argparse
import json
import os
import re
import resource
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
import zipfile
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
ENGINE = Path("/usr/lib/ioquake3/ioquake3")
OPENARENA = Path("/usr/lib/openarena")
DEMOS = {"short": 100_000, "start": 20_000}  # The first so many bytes of one demo.

LEAST_RATIOS = {"low": 4, "medium": 2}
MOST_P99_OVER_P50 = 2
MOST_RESIDENT_MB = 400
MOST_LAUNCH_S = 2

OPENARENA_SETTINGS = {
    "com_basegame": "baseoa", "fs_basepath": OPENARENA, "com_homepath": ".openarena", "com_protocol": 71,
    "com_legacyprotocol": 71, "net_enabled": 0, "cl_motd": 0, "s_initsound": 0, "cl_renderer": "opengl1",
    "r_mode": -1, "r_customwidth": 1280, "r_customheight": 720, "r_fullscreen": 0, "timedemo": 1, "nextdemo": "quit",
}


@contextmanager
def virtual_screen():
    """Points DISPLAY at a new Xvfb. It outlives the runs, so its processor time counts for neither program."""
    with subprocess.Popen(["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", "1280x720x24"],
                          stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            os.environ["DISPLAY"] = f":{int(server.stdout.readline())}"
            os.environ.pop("WAYLAND_DISPLAY", None)
            yield
        finally:
            server.terminate()


def children_cpu_s():
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def run(command, home):
    """Runs a program with no network. The result also has its `wall_s` and `cpu_s`."""
    environment = {**os.environ, "HOME": str(home), "RECESS_HOME": str(home / "recess"), "LIBGL_ALWAYS_SOFTWARE": "1"}
    isolated = ["unshare", "-n" if os.geteuid() == 0 else "-rn"]
    start_s, start_cpu_s = time.monotonic(), children_cpu_s()
    done = subprocess.run([*isolated, *map(str, command)], env=environment, capture_output=True, text=True, errors="replace")
    if done.returncode != 0:
        sys.exit(f"{command[0]} ended with {done.returncode}:\n{done.stderr[-2000:]}")
    done.wall_s, done.cpu_s = time.monotonic() - start_s, children_cpu_s() - start_cpu_s
    return done


def install_demos(home):
    with zipfile.ZipFile(OPENARENA / "baseoa/pak6-patch088.pk3") as pak:
        demo = pak.read("demos/demo088-test1.dm_71")
    folder = home / ".openarena/baseoa/demos"
    folder.mkdir(parents=True)
    for name, size in DEMOS.items():
        (folder / f"{name}.dm_71").write_bytes(demo[:size])


def timedemo(name, home):
    """Returns frames, frames a second and the whole run's processor seconds."""
    settings = [word for setting, value in OPENARENA_SETTINGS.items() for word in ("+set", setting, value)]
    done = run([ENGINE, *settings, "+demo", name], home)
    log = done.stdout + done.stderr
    result = re.search(r"(\d+) frames [\d.]+ seconds ([\d.]+) fps", log)
    if result is None:
        sys.exit(f"OpenArena printed no timedemo result:\n{log[-2000:]}")
    return int(result[1]), float(result[2]), done.cpu_s


def openarena_figures(home):
    """Both demos load the same level, so the difference in their processor time is that of drawing alone."""
    start_frames, _, start_cpu_s = timedemo("start", home)
    frames, fps, cpu_s = timedemo("short", home)
    return {"fps": fps, "cpu_ms": 1000 * (cpu_s - start_cpu_s) / (frames - start_frames)}


def launch_s(program, home):
    """From starting the program to its end, having drawn and saved the main menu. It opens no sound device."""
    return run([program, "screenshot", "menu", "--quality", "low", "--out", home / "menu.png"], home).wall_s


def median_of(runs, field):
    return statistics.median(one[field] for one in runs)


def recess_figures(program, court, quality, seconds, home):
    options = ["--map", court, "--quality", quality, "--window", "1280x720", "--seconds", seconds, "--seed", 1, "--json"]
    return json.loads(run([program, "bench", "frames", "hoops", *options], home).stdout)


def report(baselines, rounds, launches):
    """Prints the table, and returns whether every target is met."""
    baseline, baseline_cpu_ms = median_of(baselines, "fps"), median_of(baselines, "cpu_ms")
    launch = statistics.median(launches[1:])
    all_met = launch < MOST_LAUNCH_S
    print(f"OpenArena: {baseline:.1f} frames/s, {baseline_cpu_ms:.1f} ms of CPU a frame")
    print(f"Launch to menu: {launch:.2f} s{'' if all_met else ' (missed)'}, and {launches[0]:.2f} s with no cache\n")
    print("court    preset  frames/s  x OpenArena  p50 ms  p99 ms  CPU ms  x OpenArena  resident MB")
    for (court, quality), runs in rounds.items():
        fps, cpu_ms = median_of(runs, "fps"), median_of(runs, "cpu_ms")
        p50, p99 = (statistics.median(one["frame_ms"][field] for one in runs) for field in ("p50", "p99"))
        resident = max(one["peak_resident_mb"] for one in runs)
        targets = {
            "rate": fps >= LEAST_RATIOS[quality] * baseline,
            "p99": p99 < MOST_P99_OVER_P50 * p50,
            "memory": resident < MOST_RESIDENT_MB,
        }
        missed = [name for name, met in targets.items() if not met]
        all_met = all_met and not missed
        print(f"{court:8} {quality:7} {fps:8.1f} {fps / baseline:12.2f} {p50:7.1f} {p99:7.1f} {cpu_ms:7.1f} "
              f"{baseline_cpu_ms / cpu_ms:12.2f} {resident:12}" + (f"  missed: {', '.join(missed)}" if missed else ""))
    return all_met


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--program", type=Path, default=ROOT / "build/bin/recess")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--seconds", type=float, default=10, help="of each run of Recess")
    parser.add_argument("--maps", nargs="+", default=["park", "rooftop", "moon"])
    arguments = parser.parse_args()
    if arguments.rounds < 1:
        parser.error("--rounds must be at least 1")
    for found, remedy in [(arguments.program.exists(), f"{arguments.program} is missing; build it with ./play --version"),
                          (ENGINE.exists() and OPENARENA.exists(), "install the package openarena"),
                          (shutil.which("Xvfb"), "install the package xvfb")]:
        if not found:
            sys.exit(remedy)

    rounds = {(court, quality): [] for court in arguments.maps for quality in LEAST_RATIOS}
    baselines = []
    with tempfile.TemporaryDirectory() as folder, virtual_screen():
        home = Path(folder)
        install_demos(home)
        launches = [launch_s(arguments.program, home)]
        for _ in range(arguments.rounds):
            launches.append(launch_s(arguments.program, home))
            baselines.append(openarena_figures(home))
            for (court, quality), runs in rounds.items():
                runs.append(recess_figures(arguments.program, court, quality, arguments.seconds, home))
    return 0 if report(baselines, rounds, launches) else 1


if __name__ == "__main__":
    sys.exit(main())
