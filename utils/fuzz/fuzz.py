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
from dataclasses import replace
from pathlib import Path

import settings
from generate import KINDS, LANGUAGES, generate
from program import LARGE
from settings import Setting
from shrink import Case, shrink
from subject import Subject, from_csmith, from_program
from summary import Summary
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
    add("--plugin", type=Path, help="the plugin to test, if it is not beside the optimizer")
    add("--clang", type=program_path, default="clang-22", help="flang and llc are taken from beside it")
    add("--seeds", type=seeds, default="1-100", metavar="FIRST-LAST")
    add("--flags", type=shlex.split, help="use these arguments for every program, as in --flags='-O3 -polly'")
    add("--languages", nargs="+", choices=LANGUAGES, default=list(LANGUAGES))
    add(
        "--kinds", nargs="+", choices=KINDS, default=list(KINDS), metavar="KIND", help="of nests: %(choices)s"
    )
    add("--aarch64", action="store_true", help="build the C programs for AArch64, and run them under QEMU")
    add("--csmith", action="store_true", help="take the programs from csmith")
    add("--jobs", type=int, default=os.cpu_count())
    add("--seconds", type=int, default=60, help="the most processor time that one step may take")
    add("--shrink", type=int, default=200, metavar="ATTEMPTS", help="the effort for each failure")
    add("--min-generated", type=float, default=0, metavar="PERCENT", help="how many must run generated code")
    add("--stats", action="store_true", help="say in how many programs each of Hedra's rewrites fired")
    add("--keep", action="store_true", help="save every program, as if it had failed")
    add(
        "--failures",
        type=Path,
        default=Path("target/fuzz"),
        metavar="FOLDER",
        help="where failures are saved",
    )
    arguments = parser.parse_args()
    if arguments.aarch64:
        arguments.languages = ["c"]
    return arguments


def save(folder: Path, bench: Bench, subject: Subject, setting: Setting) -> None:
    """Repeats a trial, and leaves its files and its verdict in `folder`."""
    shutil.rmtree(folder, ignore_errors=True)
    verdict = bench.judge(subject, setting, keep=folder)
    outcome = verdict.fault or verdict.excuse or "passes"
    (folder / "verdict").write_text(
        f"{outcome}\n{verdict.detail.strip()}\n{shlex.join(setting.arguments())}\n"
    )


def try_seed(seed: int, bench: Bench, arguments: argparse.Namespace) -> tuple[str, Verdict]:
    program = None if arguments.csmith else generate(seed, arguments.languages, arguments.kinds)
    setting = settings.choose(seed, arguments.flags, program is not None and program.largest == LARGE)
    if arguments.aarch64:
        setting = settings.for_aarch64(seed, setting)
    subject = from_program(program) if program else from_csmith(seed)
    verdict = bench.judge(subject, setting)

    def fails_alike(case: Case) -> bool:
        return bench.judge(from_program(case[0]), case[1]).fault == verdict.fault

    # Each attempt on a hang would take the whole time limit.
    if program and verdict.fault and not verdict.fault.endswith("hangs"):
        calls = tuple(call for call in program.calls if str(call) in verdict.detail)
        one_call = replace(program, calls=calls)
        start = one_call if arguments.shrink and fails_alike((one_call, setting)) else program
        program, setting = shrink((start, setting), fails_alike, arguments.shrink)
        subject = from_program(program)
    if verdict.fault or arguments.keep or (verdict.excuse and program):
        folder = arguments.failures / str(seed)
        save(folder, bench, subject, setting)
        print(f"seed {seed}: {verdict.fault or verdict.excuse or 'passes'}, see {folder}", flush=True)
    return program.language if program else "csmith", verdict


def main() -> int:
    arguments = parse_arguments()
    plugin = (arguments.plugin or arguments.opt.with_name("libhedra_plugin.so")).absolute()
    summary = Summary()
    with tempfile.TemporaryDirectory() as directory, ThreadPoolExecutor(max(arguments.jobs, 1)) as pool:
        llvm = arguments.clang.resolve().parent
        bench = Bench(arguments.opt, plugin, llvm, Path(directory), arguments.seconds, arguments.aarch64)
        bench.build_harness()
        before = sum(os.times()[:4])
        for language, verdict in pool.map(lambda seed: try_seed(seed, bench, arguments), arguments.seeds):
            summary.add(language, verdict)
    if arguments.stats:
        summary.print_statistics()
    summary.print(sum(os.times()[:4]) - before)
    return int(summary.faults.total() > 0 or summary.share < arguments.min_generated)


if __name__ == "__main__":
    sys.exit(main())
