#!/usr/bin/env python3
"""Reads AArch64 assembly, and has llvm-mca say how busy its densest loop keeps the multiply-add pipes."""

import argparse
import re
import subprocess
import sys

ITERATIONS = 200
# A block that ends in a branch to its own label.
LOOP = re.compile(r"^(\.?LBB\w+):.*\n((?:[ \t].*\n)*?\t(?:b\.\w+|[ct]bn?z)\t(?:.*, )?\1\n)", re.MULTILINE)


def multiply_adds(code: str) -> list[str]:
    return re.findall(r"^\tfmla.*\n", code, re.MULTILINE)


def simulated(code: str, cpu: str, figure: str) -> float:
    command = ["llvm-mca-22", "-mtriple=aarch64", f"-mcpu={cpu}", f"-iterations={ITERATIONS}"]
    report = subprocess.run(command, input=code, stdout=subprocess.PIPE, text=True, check=True).stdout
    return float(re.findall(rf"^{figure}: *(\S+)", report, re.MULTILINE)[0])


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cpu")
    parser.add_argument("--least", type=int, default=0, metavar="PERCENT", help="fail below this share")
    arguments = parser.parse_args()
    loop = max(
        (body for _, body in LOOP.findall(sys.stdin.read())),
        key=lambda it: len(multiply_adds(it)),
        default="",
    )
    if not multiply_adds(loop):
        sys.exit("no loop has a vector multiply-add")
    cycles = simulated(loop, arguments.cpu, "Total Cycles") / ITERATIONS
    busy = simulated("".join(multiply_adds(loop)), arguments.cpu, "Block RThroughput")
    share = 100 * busy / cycles
    print(
        f"{arguments.cpu}: {len(multiply_adds(loop))} multiply-adds in {cycles:.1f} cycles, {share:.0f}% busy"
    )
    return int(share < arguments.least)


if __name__ == "__main__":
    sys.exit(main())
