#!/usr/bin/env python3
"""Time Hedra beside the plain compiler, Polly, gcc's Graphite and OpenBLAS.

Each time is the best of some runs, in which the contenders take turns. Hedra's program must print the
plain one's hash. A whole suite's table goes to docs/performance.md; single kernels are only printed.
"""

import argparse
import resource
import sys
import tempfile
from pathlib import Path

import page
from contenders import COMPILERS, KERNELS, Workshop

SUITES = {"classic": ["classic"], "programs": ["c", "cpp", "fortran", "rust"]}


def time_kernel(workshop: Workshop, source: Path, runs: int) -> dict[str, float]:
    built = workshop.build(source)
    seconds = dict.fromkeys(built, float("inf"))
    printed = {}
    for _ in range(runs):
        for name, programs in built.items():
            for program in programs:
                taken, printed[name] = workshop.run(program)
                seconds[name] = min(seconds[name], taken)
        if printed["Hedra"] != printed["plain"]:
            sys.exit(f"{source.stem}: Hedra's program gives another result")
    return seconds


def main() -> None:
    cli = argparse.ArgumentParser(description=__doc__)
    cli.add_argument("kernels", nargs="*", help="names of kernels; all of the suite if none")
    cli.add_argument("--plugin", type=Path, required=True)
    cli.add_argument("--suite", choices=SUITES, default="classic")
    cli.add_argument("--threads", type=int, default=1)
    cli.add_argument("--runs", type=int, default=5)
    arguments = cli.parse_args()

    sources = [path for folder in SUITES[arguments.suite] for path in sorted((KERNELS / folder).iterdir())]
    sources = [
        path
        for path in sources
        if path.suffix in COMPILERS and path.stem in (arguments.kernels or [path.stem])
    ]
    if unknown := set(arguments.kernels) - {path.stem for path in sources}:
        cli.error(f"the suite '{arguments.suite}' has no kernel {', '.join(sorted(unknown))}")

    # Polly packs its operands on the stack.
    resource.setrlimit(resource.RLIMIT_STACK, (256 << 20, resource.RLIM_INFINITY))

    results: page.Results = {}
    costs: page.Costs = {}
    with tempfile.TemporaryDirectory() as folder:
        workshop = Workshop(Path(folder), arguments.plugin.resolve(), arguments.threads)
        workshop.build_openblas()
        for number, source in enumerate(sources, 1):
            print(f"[{number}/{len(sources)}] {source.stem:26}", end="", file=sys.stderr, flush=True)
            row = results[source.stem] = time_kernel(workshop, source, arguments.runs)
            costs[source.stem] = (workshop.costs["plain"], workshop.costs["hedra"])
            cells = (f"{name} {row['plain'] / time:5.2f}" for name, time in row.items() if name != "plain")
            print(*cells, sep="  ", file=sys.stderr)

    text = f"{page.table(results, costs)}\n{page.method(arguments.threads, arguments.runs)}"
    print(text)
    if not arguments.kernels and arguments.threads == 1:
        page.replace_section(page.DOCS / "performance.md", arguments.suite, text)
        if arguments.suite == "classic":
            (page.DOCS / "performance.svg").write_text(page.chart(results))


if __name__ == "__main__":
    main()
