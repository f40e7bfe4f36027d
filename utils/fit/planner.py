"""Asks Hedra's planner about a nest, and keeps the times that were measured."""

import argparse
import hashlib
import os
import re
import subprocess
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeVar

from samples import Nest

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
CLANG = os.environ.get("CLANG", "clang-22")
# The versions of a nest that are no plan: the plain compiler's, and Hedra's without any option.
ORIGINAL, SHIPPED = "original", "shipped"
COUNTED_VARIANTS = 12

T = TypeVar("T")
# For each nest and each version of it, the cycles at each of the nest's sizes.
Times = dict[int, dict[str, list[float]]]


@dataclass
class Estimate:
    """`parts` has the counts of each innermost loop by event. The name `hidden` is a mark, as in `Work`."""

    cycles: float
    parts: list[dict[str, float]]


@dataclass
class Survey:
    """What the planner says of a nest. `runs` and `estimates` have an entry for each of its sizes."""

    best: str
    variants: list[str]
    runs: list[bool] = field(default_factory=list)
    estimates: list[dict[str, Estimate]] = field(default_factory=list)


class Compiler:
    def __init__(self, args: argparse.Namespace) -> None:
        self.plugin: Path = args.plugin.resolve()
        self.folder: Path = args.cache
        self.jobs: int = args.jobs
        self.version = hashlib.sha256(self.plugin.read_bytes()).hexdigest()
        self.folder.mkdir(parents=True, exist_ok=True)

    def each(self, work: Callable[[Nest], T], nests: Iterable[Nest]) -> list[T]:
        with ThreadPoolExecutor(self.jobs) as pool:
            return list(pool.map(work, nests))

    def path(self, nest: Nest, *keys: str) -> Path:
        digest = hashlib.sha256(repr((nest.source(), nest.flags, keys)).encode()).hexdigest()
        return self.folder / f"nest_{nest.number}_{digest[:12]}"

    def run(self, nest: Nest, cpu: str, options: str | None, *flags: str) -> str:
        """Compiles with the plugin under these options, or without it. Returns what the plugin prints."""
        command = [
            CLANG,
            *nest.flags.replace("CPU", cpu).split(),
            "-fno-discard-value-names",
            *flags,
            "-xc",
            "-",
        ]
        command += [] if options is None else [f"-fpass-plugin={self.plugin}"]
        environment = os.environ | {"HEDRA_OPTIONS": f"-polly-use-llvm-names {options}"}
        done = subprocess.run(command, input=nest.source(), env=environment, text=True, capture_output=True)
        if done.returncode:
            raise SystemExit(f"nest {nest.number} does not compile:\n{done.stderr}")
        return done.stdout + done.stderr

    def survey(self, nest: Nest, cpu: str) -> Survey | None:
        """`None` unless the nest is one SCoP."""
        options = f"-hedra-print-cost -hedra-variants={COUNTED_VARIANTS} -polly-code-generation=none"
        options += "".join(f" -hedra-count-at=m={m},n={n},p={p}" for m, n, p in nest.sizes)
        saved = self.path(nest, cpu, options, self.version).with_suffix(".txt")
        if not saved.exists():
            saved.write_text(self.run(nest, cpu, options, "-emit-llvm", "-c", "-o", os.devnull))
        return parse(saved.read_text())


def parse(text: str) -> Survey | None:
    best = re.findall(r"^  Best: +\S+ cycles  (.*)", text, re.MULTILINE)
    if len(best) != 1:
        return None
    survey = Survey(best[0], re.findall(r"^  Variant: +\S+ cycles  (.*)", text, re.MULTILINE))
    for line in text.splitlines():
        if line.startswith("  At "):
            survey.runs.append(line.endswith("the best plan runs"))
            survey.estimates.append({})
        elif found := re.fullmatch(r"    (.*): (\S+) cycles: (.*)", line):
            words = [[word.partition("=") for word in part.split()] for part in found[3].split(";")]
            parts = [{event: float(count or 1) for event, _, count in part} for part in words]
            survey.estimates[-1][found[1]] = Estimate(float(found[2]), parts)
    return survey


def load_times(path: Path) -> Times:
    times: Times = {}
    for line in path.read_text().splitlines() if path.exists() else []:
        number, version, cycles = line.split("\t")
        times.setdefault(int(number), {})[version] = [float(it) for it in cycles.split()]
    return times


def save_times(path: Path, times: Times) -> None:
    rows = [(number, *row) for number, versions in sorted(times.items()) for row in versions.items()]
    lines = [f"{number}\t{name}\t{' '.join(f'{it:.3g}' for it in cycles)}\n" for number, name, cycles in rows]
    path.write_text("".join(lines).replace("e+0", "e"))


def command_line(description: str | None) -> argparse.ArgumentParser:
    cli = argparse.ArgumentParser(description=description, formatter_class=argparse.RawTextHelpFormatter)
    cli.add_argument("--plugin", type=Path, required=True)
    cli.add_argument(
        "--times", type=Path, default=HERE / "times", help="the folder with a file for each processor"
    )
    cli.add_argument(
        "--cache", type=Path, default=ROOT / "target/fit", help="the folder for what is compiled"
    )
    cli.add_argument("--jobs", type=int, default=os.cpu_count(), help="how many compilers run at once")
    return cli
