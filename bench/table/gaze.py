"""Scores `recess gaze filter` on the labelled recordings in ../shared, with noise from seeds 1 to 5 pooled.

Run by itself with the path of `recess`, as a test does, it prints the five scores as JSON.
"""

import functools
import importlib
import json
import sys
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from rows import ROOT, Plan, Row, output_of

SHARED = ROOT.parent / "shared"
RECORDED_HZ = 125
TARGETS = [0.0006, 0.0075, 8, 40, 0.018]
# A rate, and the noise's correlation time in seconds. Pupil Core's noise wanders like the last.
OTHER_TRACKERS = {"31 Hz": (31, 0), "62 Hz": (62, 0), "500 Hz": (500, 0), "250 Hz, with noise that wanders": (250, 0.05)}

Samples = list[Any]  # The scorer's named tuples: t, x, y, confidence.


def at_rate(raw: Samples, hertz: float) -> Samples:
    """Keeps every nth sample, or adds samples in a straight line between them."""
    if hertz <= RECORDED_HZ:
        return raw[:: round(RECORDED_HZ / hertz)]
    parts = round(hertz / RECORDED_HZ)

    def between(a: Any, b: Any, share: float) -> Any:
        t, x, y = (p + (q - p) * share for p, q in zip(a[:3], b[:3]))
        return a._replace(t=t, x=x, y=y, confidence=min(a.confidence, b.confidence))

    return [between(a, b, part / parts) for a, b in zip(raw, raw[1:]) for part in range(parts)]


def moving_mean(noisy: Samples) -> Samples:
    """The baseline: the mean of the last 50 samples, which drops the older half when one is over 0.05 away."""
    kept: Samples = []
    aims, x, y = [], noisy[0].x, noisy[0].y
    for sample in noisy:
        if sample.confidence >= 0.6:
            if ((sample.x - x) ** 2 + (sample.y - y) ** 2) ** 0.5 > 0.05:
                kept = kept[len(kept) // 2:]
            kept = [*kept, sample][-50:]
            x, y = sum(one.x for one in kept) / len(kept), sum(one.y for one in kept) / len(kept)
        aims.append(sample._replace(x=x, y=y))
    return aims


@functools.cache
def shared_scorer() -> Any:
    sys.path.append(str(SHARED / "tools"))
    return importlib.import_module("score_gaze")


def recess_filter(program: Path, noisy: Samples) -> Samples:
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "gaze.csv")
        shared_scorer().write_csv(file, noisy)
        file.write_text(output_of(program, "gaze", "filter", file))
        return shared_scorer().read_csv(file)


def score(smooth: Callable[[Samples], Samples], hertz: float = RECORDED_HZ, tau_s: float = 0) -> list[float]:
    """In the order of TARGETS."""
    scorer = shared_scorer()
    recordings = [at_rate(scorer.read_csv(file), hertz) for file in sorted(SHARED.glob("data/gaze/lund_*.csv"))]
    report = scorer.summarise([scorer.measure(raw, smooth(scorer.add_noise(raw, seed, tau=tau_s)))
                               for raw in recordings for seed in range(1, 6)])
    return [report["jitter"]["rms_step"], report["jitter"]["rms_from_median"], report["lag"]["median_ms"],
            report["lag"]["p90_ms"], report["pursuit"]["rms_error"]]


def text_of(figures: list[float]) -> str:
    return "{:.5f}; {:.4f}; {:.0f} and {:.0f} ms; {:.4f}".format(*figures)


def rows(plan: Plan) -> Iterator[Row]:
    if not (SHARED / "tools/score_gaze.py").exists():
        print(f"Gaze is skipped: its recordings and scorer are not in {SHARED}.", file=sys.stderr)
        return
    smooth = functools.partial(recess_filter, plan.programs / "recess")
    own = score(smooth)
    yield Row("Gaze: step; spread; lags; pursuit", text_of(own), f"A moving mean: {text_of(score(moving_mean))}",
              text_of(TARGETS), all(figure <= target for figure, target in zip(own, TARGETS)))
    for name, (hertz, tau_s) in OTHER_TRACKERS.items():
        yield Row(f"The same at {name}", text_of(score(smooth, hertz, tau_s)))


if __name__ == "__main__":
    print(json.dumps(score(functools.partial(recess_filter, Path(sys.argv[1])))))
