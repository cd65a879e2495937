"""What every part of the table is made of."""

import json
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]


@dataclass
class Plan:
    programs: Path  # The folder of `recess` and of the `bench_*` programs.
    rounds: int
    seconds: float  # Of each timing of frames.


@dataclass
class Row:
    what: str
    recess: str
    beside: str = ""
    target: str = ""
    met: bool = True

    def __str__(self) -> str:
        target = self.target if self.met else f"**Missed:** {self.target}"
        return f"| {self.what} | {self.recess} | {self.beside} | {target} |".replace("|  |", "| |").replace("|  |", "| |")


def output_of(*command: object, environment: dict[str, str] | None = None) -> str:
    done = subprocess.run(list(map(str, command)), env=environment, capture_output=True, text=True, errors="replace")
    if done.returncode != 0:
        sys.exit(f"{' '.join(map(str, command))[:200]} ended with {done.returncode}:\n{done.stderr[-2000:]}")
    return done.stdout


def google_benchmarks(program: Path) -> dict[str, dict[str, Any]]:
    """Each result by its name and arguments, without the settings that the library adds to that."""
    results = {}
    for one in json.loads(output_of(program, "--benchmark_format=json"))["benchmarks"]:
        if one.get("error_occurred"):
            sys.exit(f"{program.name}, {one['name']}: {one['error_message']}")
        parts = [part for part in one["name"].split("/") if not part.startswith(("iterations:", "min_time:", "process_time"))]
        results["/".join(parts)] = one
    return results
