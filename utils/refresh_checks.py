#!/usr/bin/env python3
"""Rewrite the recorded CHECK lines of lit tests from what Hedra prints today.

A test takes part if it has the comment line `RECORDED`. All that follows that line is replaced: for each
FileCheck in the RUN lines, by checks of its whole input. `RECORDED: /FROM/,/TO/` keeps only the ranges of
lines between two regular expressions, and `RECORDED: /ONE/` only the lines that match. Read the diff.
"""

import argparse
import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
MARKER = re.compile(r"^(//|;|!|#) RECORDED(?:: /(.*?)/(?:,/(.*)/)?)?$", re.MULTILINE)

# Stands in for FileCheck: keeps the input under the test's path and the check prefix.
RECORDER = """#!/bin/bash
prefix=CHECK input=/dev/stdin
for word; do
  case $word in
    *-check-prefix=*) prefix=${word#*=} ;;
    *-input-file=*) input=${word#*=} ;;
    /*) test=$word ;;
  esac
done
mkdir -p "${0%/*}/inputs$test"
cat "$input" >"${0%/*}/inputs$test/$prefix"
"""


def selected(lines: list[str], first: str | None, last: str | None) -> Iterator[tuple[int, str]]:
    """The lines in the ranges from a match of `first` to a match of `last`, with their numbers."""
    inside = False
    for number, line in enumerate(lines):
        starts = not inside and re.search(first or "", line) is not None
        if inside or starts:
            yield number, line
            inside = last is not None and (starts or re.search(last, line) is None)


def escaped(line: str) -> str:
    """A pattern for the line, in which neither FileCheck's syntax nor this checkout's path shows."""
    line = re.sub(r"\{\{|\[\[", lambda pair: "{{[" + pair[0][0] + "]}}" + pair[0][1], line)
    return re.sub(re.escape(str(ROOT)) + r"[^\s:'\"]*/", "{{.*}}/", line)


def checks(output: str, prefix: str, marker: re.Match[str]) -> Iterator[str]:
    comment, first, last = marker.groups()
    previous = None
    for number, line in selected(output.expandtabs(4).splitlines(), first, last):
        if line.strip():
            directive = f"{prefix}-NEXT:" if previous == number - 1 else f"{prefix}:     "
            yield f"{comment} {directive} {escaped(line.rstrip())}\n"
            previous = number


def refresh(test: Path, recordings: Path) -> None:
    text = test.read_text()
    marker = MARKER.search(text)
    if marker is None:
        return
    kept = text[: marker.end()] + "\n"
    # A prefix that has checks above the marker is written by hand.
    recorded = [
        path for path in sorted(recordings.glob("*")) if not re.search(rf"\b{path.name}(-[A-Z]+)?:", kept)
    ]
    blocks = ["".join(checks(path.read_text(), path.name, marker)) for path in recorded]
    if not blocks or not all(blocks):
        print(f"nothing to record: {test}", file=sys.stderr)
    elif (new := kept + "\n".join(blocks)) != text:
        test.write_text(new)
        print(f"refreshed {test}")


def main() -> int:
    cli = argparse.ArgumentParser(description=__doc__)
    cli.add_argument("paths", nargs="*", type=Path, default=[ROOT / "test"], help="tests or folders of tests")
    cli.add_argument("--bin", type=Path, default=ROOT / "target/debug", help="the folder with hedra-opt")
    arguments = cli.parse_args()

    files = [file.resolve() for path in arguments.paths for file in [path, *sorted(path.rglob("*"))]]
    tests = [file for file in files if file.is_file() and MARKER.search(file.read_text(errors="replace"))]
    if not tests:
        print("no test has a RECORDED line", file=sys.stderr)
        return 1
    with tempfile.TemporaryDirectory() as work:
        recorder = Path(work, "FileCheck")
        recorder.write_text(RECORDER)
        recorder.chmod(0o755)
        lit = [os.environ.get("LIT", "lit-22"), "-qv", f"-Dbin={arguments.bin}", f"-Dfirst-in-path={work}"]
        status = subprocess.run([*lit, *tests], check=False).returncode
        for test in tests:
            refresh(test, Path(f"{work}/inputs{test}"))
    return status


if __name__ == "__main__":
    sys.exit(main())
