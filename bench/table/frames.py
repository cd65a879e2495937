"""`recess bench frames` takes turns with OpenArena's timedemo. Each figure is the median of the rounds."""

import json
import os
import re
import statistics
import sys
import tempfile
import zipfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from rows import Plan, Row, output_of
from screen import HEIGHT, WIDTH, virtual_screen

ENGINE = Path("/usr/lib/ioquake3/ioquake3")
OPENARENA = Path("/usr/lib/openarena")
DEMO_BYTES = 100_000  # A demo that is cut short plays up to the cut.
OPENARENA_SETTINGS = {
    "com_basegame": "baseoa", "fs_basepath": OPENARENA, "com_homepath": ".openarena", "com_protocol": 71,
    "com_legacyprotocol": 71, "net_enabled": 0, "cl_motd": 0, "s_initsound": 0, "cl_renderer": "opengl1",
    "r_mode": -1, "r_customwidth": WIDTH, "r_customheight": HEIGHT, "r_fullscreen": 0, "timedemo": 1, "nextdemo": "quit",
}
NO_NETWORK = ["unshare", "-n" if os.geteuid() == 0 else "-rn"]

SCENES = {
    "Hoops, Park": ["hoops", "--map", "park"],
    "Hoops, Rooftop": ["hoops", "--map", "rooftop"],
    "Hoops, Moon": ["hoops", "--map", "moon"],
    "Duel": ["duel"],
    "Trail": ["trail"],
    "Orbit": ["orbit"],
}
LEAST_RATIOS = {"low": 4, "medium": 2}
MOST_P99_OVER_P50 = 2
MOST_RESIDENT_MB = 400

Runs = list[dict[str, Any]]


def install_demo(home: Path) -> None:
    with zipfile.ZipFile(OPENARENA / "baseoa/pak6-patch088.pk3") as pak:
        demo = pak.read("demos/demo088-test1.dm_71")
    folder = home / ".openarena/baseoa/demos"
    folder.mkdir(parents=True)
    (folder / "short.dm_71").write_bytes(demo[:DEMO_BYTES])


def openarena_fps(environment: dict[str, str]) -> float:
    settings = [word for setting, value in OPENARENA_SETTINGS.items() for word in ("+set", setting, value)]
    log = output_of(*NO_NETWORK, "sh", "-c", '"$@" 2>&1', "-", ENGINE, *settings, "+demo", "short", environment=environment)
    result = re.search(r"\d+ frames [\d.]+ seconds ([\d.]+) fps", log)
    if result is None:
        sys.exit(f"OpenArena printed no timedemo result:\n{log[-2000:]}")
    return float(result[1])


def recess_run(plan: Plan, scene: str, quality: str, environment: dict[str, str]) -> dict[str, Any]:
    options = ["--quality", quality, "--window", f"{WIDTH}x{HEIGHT}", "--seconds", plan.seconds, "--seed", 1, "--json"]
    return json.loads(output_of(plan.programs / "recess", "bench", "frames", *SCENES[scene], *options, environment=environment))


def median_fps(runs: Runs) -> float:
    return statistics.median(run["fps"] for run in runs)


def row_of(scene: str, quality: str, runs: dict[tuple[str, str], Runs], openarena: float) -> Row:
    own = runs[scene, quality]
    fps = median_fps(own)
    p50, p99 = (statistics.median(run["frame_ms"][field] for run in own) for field in ("p50", "p99"))
    resident_mb = max(run["peak_resident_mb"] for run in own)
    row = Row(f"{scene}, {quality}", f"{fps:.0f} frames a second; p99 {p99 / p50:.2f}× the median; {resident_mb} MB",
              f"{fps / openarena:.1f}× OpenArena's {openarena:.1f}")
    if scene.startswith("Hoops"):
        row.target = f"{LEAST_RATIOS[quality]}×; p99 under {MOST_P99_OVER_P50}×; {MOST_RESIDENT_MB} MB"
        row.met = fps >= LEAST_RATIOS[quality] * openarena and p99 < MOST_P99_OVER_P50 * p50 and resident_mb < MOST_RESIDENT_MB
    elif scene == "Orbit":
        row.target, row.met = "As fast as Park", fps >= median_fps(runs["Hoops, Park", quality])
    return row


def rows(plan: Plan) -> Iterator[Row]:
    runs: dict[tuple[str, str], Runs] = {(scene, quality): [] for quality in LEAST_RATIOS for scene in SCENES}
    peer = []
    with tempfile.TemporaryDirectory() as home, virtual_screen(Path(home)) as environment:
        install_demo(Path(home))
        for _ in range(plan.rounds):
            peer.append(openarena_fps(environment))
            for (scene, quality), own in runs.items():
                own.append(recess_run(plan, scene, quality, environment))
    for scene, quality in runs:
        yield row_of(scene, quality, runs, statistics.median(peer))
