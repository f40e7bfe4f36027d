#!/usr/bin/env python3
"""Time Hedra's builds of the classic kernels on two threads and on one, and write docs/performance.md."""

import sys
import tempfile
from pathlib import Path
from statistics import geometric_mean

import page
from contenders import KERNELS, Workshop

THREADS = 2
# The table has a row for the gains from each of these up to the one before.
STEPS = [1.6, 1.25, 0]


def gain(workshops: list[Workshop], source: Path, runs: int) -> float:
    programs = [(workshop, workshop.build_with_hedra(source)) for workshop in workshops]
    turns = [[workshop.run(program) for workshop, program in programs] for _ in range(runs)]
    if len({printed for turn in turns for _, printed in turn}) > 1:
        sys.exit(f"{source.stem}: threads give another result")
    alone, together = (min(turn[at][0] for turn in turns) for at in range(len(workshops)))
    print(f"{source.stem:26}{alone / together:5.2f}", file=sys.stderr)
    return alone / together


def table(gains: dict[str, float]) -> str:
    lines, left = ["| Gain | Kernels |", "|---|---|"], sorted(gains, key=lambda kernel: -gains[kernel])
    for least in STEPS:
        cells = [f"{kernel} {gains[kernel]:.2f}" for kernel in left if round(gains[kernel], 2) >= least]
        lines.append(f"| {f'{least} or more' if least else 'Less'} | {', '.join(cells)} |")
        left = left[len(cells) :]
    return "\n".join([*lines, f"| **Geometric mean** | **{geometric_mean(gains.values()):.2f}** |"])


def main() -> None:
    arguments = page.arguments(__doc__)
    with tempfile.TemporaryDirectory() as first, tempfile.TemporaryDirectory() as second:
        plugin = arguments.plugin
        workshops = [Workshop(Path(first), plugin, 1), Workshop(Path(second), plugin, THREADS)]
        sources = sorted((KERNELS / "classic").glob("*.c"))
        gains = {source.stem: gain(workshops, source, arguments.runs) for source in sources}
    page.publish("threads", table(gains), THREADS, arguments.runs)


if __name__ == "__main__":
    main()
