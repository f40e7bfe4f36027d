#!/usr/bin/env python3
"""Time other people's programs, unmodified, without and with Hedra.

Each folder of `field/` has a recipe and a driver. A program's figure is the geometric mean of its workloads,
and the suite's is that of its programs. With the usual flags, the whole suite's table goes to
docs/performance.md.
"""

import argparse
import re
import sys
import time
from dataclasses import dataclass
from pathlib import Path
from statistics import geometric_mean

import page
from contenders import FAST
from field_programs import FIELD, Build, Program, shell

# A workload counts as faster from this speed-up.
FASTER = 1.25


@dataclass(frozen=True)
class Result:
    speedups: dict[str, float]
    plain: Build
    hedra: Build


def run(program: Program, build: Build, workload: str) -> tuple[bytes, float]:
    """A driver reports the seconds of its timed part; any other program is timed whole."""
    start = time.perf_counter()
    done = shell(program.workloads[workload], build.folder, SRC=program.source)
    reported = re.findall(rb"(?m)^ *seconds +(\S+)$", done.stderr)
    return done.stdout, float(reported[-1]) if reported else time.perf_counter() - start


def measure(program: Program, flags: str, plugin: Path, runs: int) -> Result:
    builds = [program.build(flags, it) for it in (None, plugin)]
    exact: list[Build] = []
    speedups = {}
    for workload in program.workloads:
        turns = [[run(program, build, workload) for build in builds] for _ in range(runs)]
        outputs = {output for turn in turns for output, _ in turn}
        # flang leaves it to the optimizer which products are fused with their sums.
        if len(outputs) > 1 and "$FC" in program.script:
            exact = exact or [program.build(f"{flags} -ffp-contract=off", it) for it in (None, plugin)]
            outputs = {run(program, build, workload)[0] for build in exact}
        if len(outputs) > 1:
            sys.exit(f"{program.name}: {workload} gives another result with Hedra")
        plain, hedra = (min(seconds for _, seconds in own) for own in zip(*turns, strict=True))
        speedups[workload] = plain / hedra
        print(f"{program.name:12}{workload:24}{plain / hedra:6.2f}", file=sys.stderr)
    return Result(speedups, *builds)


def table(results: dict[str, Result]) -> str:
    lines = [f"| Program | Speed-up | Workloads at {FASTER} or more | Worst | Build time | Code size |"]
    lines.append("|---|--:|---|--:|--:|--:|")
    figures = []
    for name, result in results.items():
        gains = result.speedups
        faster = ", ".join(f"{workload} {gain:.1f}" for workload, gain in gains.items() if gain >= FASTER)
        mean = geometric_mean(gains.values())
        build = result.hedra.seconds / result.plain.seconds
        size = result.hedra.code_bytes / result.plain.code_bytes
        figures.append((mean, build, size))
        worst = min(gains.values())
        lines.append(f"| `{name}` | {mean:.2f} | {faster} | {worst:.2f} | {build:.1f} | {size:.2f} |")
    mean, build, size = (geometric_mean(column) for column in zip(*figures, strict=True))
    every = [gain for result in results.values() for gain in result.speedups.values()]
    share = f"{sum(gain >= FASTER for gain in every)} of {len(every)}"
    lines.append(f"| **All** | **{mean:.2f}** | {share} | {min(every):.2f} | {build:.1f} | {size:.2f} |")
    return "\n".join(lines)


def main() -> None:
    names = sorted(recipe.parent.name for recipe in FIELD.glob("*/program.toml"))
    cli = argparse.ArgumentParser(description=__doc__)
    cli.add_argument("programs", nargs="*", help=f"some of {', '.join(names)}; all if none")
    cli.add_argument("--plugin", type=Path, required=True)
    cli.add_argument("--flags", default=" ".join(FAST), help="of both builds")
    cli.add_argument("--runs", type=int, default=3)
    cli.add_argument("--cache", type=Path, default=Path.home() / ".cache/hedra-field")
    arguments = cli.parse_args()
    if unknown := set(arguments.programs) - set(names):
        cli.error(f"there is no program {', '.join(sorted(unknown))}")

    cache, plugin = arguments.cache.resolve(), arguments.plugin.resolve()
    results = {
        name: measure(Program.fetch(name, cache), arguments.flags, plugin, arguments.runs)
        for name in arguments.programs or names
    }
    text = f"{table(results)}\n\n{page.method(1, arguments.runs)}"
    print(text)
    if not arguments.programs and arguments.flags == cli.get_default("flags"):
        page.replace_section(page.DOCS / "performance.md", "field", text)


if __name__ == "__main__":
    main()
