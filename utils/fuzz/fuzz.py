#!/usr/bin/env python3
"""Optimize random programs with random settings, and check that each still prints the same.

A failure is shrunk and saved with the commands that repeat it. The exit status is 1 if any program
failed, or if too few ran generated code.
"""

from __future__ import annotations

import argparse
import os
import re
import shlex
import shutil
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import settings
from generate import generate
from settings import Setting
from shrink import Case, shrink
from subject import Subject, from_csmith, from_program
from trial import Bench, Verdict


def seeds(text: str) -> range:
    match = re.fullmatch(r"(\d+)(?:-(\d+))?", text)
    chosen = range(int(match[1]), int(match[2] or match[1]) + 1) if match else range(0)
    if not chosen:
        raise argparse.ArgumentTypeError("expected a seed or FIRST-LAST")
    return chosen


def program_path(name: str) -> Path:
    if path := shutil.which(name):
        return Path(path).absolute()
    raise argparse.ArgumentTypeError(f"{name} is not a program")


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--opt", type=program_path, default="hedra-opt", help="the optimizer to test")
    add("--clang", type=program_path, default="clang-22")
    add("--seeds", type=seeds, default="1-100", metavar="FIRST-LAST")
    add("--flags", type=shlex.split, help="use these arguments for every program, as in --flags='-O3 -polly'")
    add("--languages", nargs="+", choices=["c", "rust"], default=["c", "rust"])
    add("--csmith", action="store_true", help="take the programs from csmith")
    add("--jobs", type=int, default=os.cpu_count())
    add("--seconds", type=int, default=60, help="the most processor time that one step may take")
    add("--shrink", type=int, default=200, metavar="ATTEMPTS", help="the effort for each failure")
    add("--min-generated", type=float, default=0, metavar="PERCENT", help="how many must run generated code")
    add(
        "--failures",
        type=Path,
        default=Path("target/fuzz"),
        metavar="FOLDER",
        help="where failures are saved",
    )
    return parser.parse_args()


def report(folder: Path, seed: int, subject: Subject, setting: Setting, verdict: Verdict) -> None:
    notes = [
        f"seed {seed}: {verdict.fault}",
        *verdict.detail.splitlines(),
        f"compile: {shlex.join([setting.target, *setting.front_end, *subject.flags])}",
        f"optimize: hedra-opt {shlex.join(setting.arguments())}",
        f"build: llc {setting.back_end}, as a shared library",
        f"pass to harness.c: {' '.join(subject.arguments)}",
    ]
    path = folder / f"{seed}-{subject.file_name}"
    folder.mkdir(parents=True, exist_ok=True)
    path.write_text("".join(f"// {line}\n" for line in notes) + subject.source)
    print(f"seed {seed}: {verdict.fault}, see {path}", flush=True)


def try_own(seed: int, bench: Bench, arguments: argparse.Namespace) -> Verdict:
    program, setting = generate(seed, arguments.languages), settings.choose(seed, arguments.flags)
    verdict = latest = bench.judge(from_program(program), setting)

    def fails_alike(smaller: Case) -> bool:
        nonlocal latest
        other = bench.judge(from_program(smaller[0]), smaller[1])
        latest = other if other.fault == verdict.fault else latest
        return other is latest

    if verdict.fault:
        # Each attempt on a hang would take the whole time limit.
        attempts = 0 if verdict.fault.endswith("hangs") else arguments.shrink
        program, setting = shrink((program, setting), fails_alike, attempts)
        report(arguments.failures, seed, from_program(program), setting, latest)
    return verdict


def try_csmith(seed: int, bench: Bench, arguments: argparse.Namespace) -> Verdict:
    subject, setting = from_csmith(seed), settings.choose(seed, arguments.flags)
    verdict = bench.judge(subject, setting)
    if verdict.fault:
        report(arguments.failures, seed, subject, setting, verdict)
    return verdict


def main() -> int:
    arguments = parse_arguments()
    try_seed = try_csmith if arguments.csmith else try_own
    with tempfile.TemporaryDirectory() as directory, ThreadPoolExecutor(max(arguments.jobs, 1)) as pool:
        bench = Bench(arguments.opt, arguments.clang, Path(directory), arguments.seconds)
        bench.build_harness()
        verdicts = list(pool.map(lambda seed: try_seed(seed, bench, arguments), arguments.seeds))
    verdicts = [verdict for verdict in verdicts if not verdict.skipped]
    failed = sum(bool(verdict.fault) for verdict in verdicts)
    generated = sum(verdict.generated_code_ran for verdict in verdicts)
    share = 100 * generated / max(len(verdicts), 1)
    print(f"{len(verdicts)} programs, {failed} failed, {generated} ran generated code ({share:.0f}%)")
    return int(failed > 0 or share < arguments.min_generated)


if __name__ == "__main__":
    sys.exit(main())
