#!/usr/bin/env python3
"""Time stencils on large grids against their limit, and write the table to docs/performance.md.

The limit is the plain build's time for a point of a grid that fits the second-level cache.
"""

import math
import tempfile
from pathlib import Path

import page
from contenders import KERNELS, Command, Workshop

Grid = tuple[int, ...]
# The time steps and the large grid, and a grid whose arrays take less than 512 KiB together.
STENCILS: dict[str, tuple[int, Grid, Grid]] = {
    "classic/jacobi2d.c": (50, (2000, 2200), (100, 220)),
    "classic/heat3d.c": (40, (160, 170, 180), (12, 12, 180)),
    "classic/yee2d.c": (60, (1600, 1800), (80, 200)),
    "c/heat2d_pingpong.c": (80, (2400, 2800), (80, 280)),
    "c/wave3d_parity.c": (50, (200, 240, 280), (10, 12, 280)),
}


def inner_points(grid: Grid) -> int:
    return math.prod(side - 2 for side in grid)


def row(workshop: Workshop, name: str, runs: int) -> str:
    steps, large, small = STENCILS[name]
    source = KERNELS / name
    plain, hedra = workshop.build_plain(source), workshop.build_with_hedra(source)

    def seconds_for_a_point(program: Command, grid: Grid) -> float:
        own_steps = steps * inner_points(large) // inner_points(grid)
        seconds, _ = workshop.run([*program, *map(str, [own_steps, *grid])])
        return seconds / own_steps / inner_points(grid)

    contenders = [(plain, small), (plain, large), (hedra, large)]
    turns = [[seconds_for_a_point(*each) for each in contenders] for _ in range(runs)]
    limit, before, after = map(min, zip(*turns, strict=True))
    grids = ["x".join(map(str, grid)) for grid in (small, large)]
    return f"| `{source.stem}` | {' | '.join(grids)} | {before / limit:.2f} | {after / limit:.2f} |"


def main() -> None:
    arguments = page.arguments(__doc__)
    lines = ["| Kernel | Small grid | Large grid | Plain | Hedra |", "|---|---|---|--:|--:|"]
    with tempfile.TemporaryDirectory() as folder:
        workshop = Workshop(Path(folder), arguments.plugin, 1)
        lines += [row(workshop, name, arguments.runs) for name in STENCILS]
    page.publish("stencils", "\n".join(lines), 1, arguments.runs)


if __name__ == "__main__":
    main()
