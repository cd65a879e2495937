#!/usr/bin/env python3
"""Scores `recess gaze filter` on the labelled recordings in ../shared, with noise from seeds 1 to 5 pooled."""

import argparse
import json
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
RECORDED_HZ = 125


def at_rate(raw, hertz):
    """Keeps every nth sample, or adds samples in a straight line between them."""
    if hertz <= RECORDED_HZ:
        return raw[:: round(RECORDED_HZ / hertz)]
    parts = round(hertz / RECORDED_HZ)

    def between(a, b, share):
        t, x, y = (p + (q - p) * share for p, q in zip(a[:3], b[:3]))
        return a._replace(t=t, x=x, y=y, confidence=min(a.confidence, b.confidence))

    return [between(a, b, part / parts) for a, b in zip(raw, raw[1:]) for part in range(parts)]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--recess", default=ROOT / "build/bin/recess", help="the program")
    parser.add_argument("--shared", type=Path, default=ROOT.parent / "shared", help="holds the scorer and the recordings")
    parser.add_argument("--hertz", type=float, default=RECORDED_HZ, help="resample to about this rate")
    parser.add_argument("--tau", type=float, default=0, help="the noise's correlation time in seconds")
    arguments = parser.parse_args()
    if not (arguments.shared / "tools/score_gaze.py").exists():
        sys.exit(f"{arguments.shared} has no tools/score_gaze.py; name the folder that does with --shared")
    sys.dont_write_bytecode = True
    sys.path.insert(0, str(arguments.shared / "tools"))
    import score_gaze

    measurements = []
    with tempfile.TemporaryDirectory() as folder:
        noisy, aim = Path(folder, "noisy.csv"), Path(folder, "aim.csv")
        for recording in sorted(arguments.shared.glob("data/gaze/lund_*.csv")):
            raw = at_rate(score_gaze.read_csv(recording), arguments.hertz)
            for seed in range(1, 6):
                score_gaze.write_csv(noisy, score_gaze.add_noise(raw, seed, tau=arguments.tau))
                aim.write_bytes(subprocess.check_output([arguments.recess, "gaze", "filter", noisy]))
                measurements.append(score_gaze.measure(raw, score_gaze.read_csv(aim)))
    print(json.dumps(score_gaze.summarise(measurements)))


if __name__ == "__main__":
    main()
