#!/usr/bin/env python3
"""Runs the commands of README.md and docs/*.md. docs/testing.md says how a page must write them."""

import argparse
import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BLOCK = re.compile(
    r"^(?:<!-- (?P<marker>not run|file): (?P<detail>.*?) -->\n)?"
    r"```(?P<language>\w*)\n(?P<text>(?s:.*?))^```\n"
    r"(?:\n```text\n(?P<output>(?s:.*?))^```\n)?"
    r"|`(?P<span>[^`]+)`",
    re.MULTILINE,
)
RUN_IN_PROSE = re.compile(r"(hedra-opt|make) ")
CHECKED_IN_PROSE = re.compile(r"\.ci/run|(utils/\S+|cargo|lit-22) ")
COMMAND = re.compile(r"^((hedra|hedra-opt|make|cargo|rustc|(clang|flang|opt)-22) |utils/)", re.MULTILINE)
# Tile sizes depend on the processor, and times on the day.
VARYING = re.compile(r"\d+([x.]\d+)+(e\d+)?")

# The binaries are built already. The other goals would run these tests again, or take far too long.
PRELUDE = """
make() {
  case $1 in
  -f | build | demo | install | package) command make CARGO=true "$@" ;;
  *) command make --dry-run "$@" ;;
  esac
}
sudo() { echo "A block with sudo must be marked 'not run'."; return 1; }
"""


class DocError(Exception):
    """A page says something that is not so."""


@dataclass
class Sandbox:
    """Looks like a checkout after `make build`, with Hedra installed under $HEDRA."""

    folder: Path
    environment: dict[str, str]

    @staticmethod
    def make(folder: Path, binaries: Path, prefix: Path) -> "Sandbox":
        (folder / "target/release").mkdir(parents=True)
        for name in ("hedra-opt", "hedra", "cargo-hedra", "libhedra_plugin.so"):
            (folder / "target/release" / name).symlink_to(binaries / name)
        for name in (".ci", "cmake", "docs", "test", "utils", "LICENSE", "NOTICE", "Makefile"):
            (folder / name).symlink_to(ROOT / name)
        shutil.copytree(ROOT / "examples", folder / "examples", ignore=shutil.ignore_patterns("target"))
        shutil.copy(ROOT / "test/Inputs/nest.ll", folder / "in.ll")
        homes = {"RUSTUP_HOME": str(Path.home() / ".rustup"), "CARGO_HOME": str(Path.home() / ".cargo")}
        own = {
            "HOME": str(folder),
            "PREFIX": str(folder / "usr"),
            "HEDRA": str(prefix),
            "PATH": f"{prefix}/bin:{os.environ['PATH']}",
            "COMPRESSION_LEVEL": "1",
        }
        inherited = {name: value for name, value in os.environ.items() if name not in ("CC", "CXX", "FC")}
        return Sandbox(folder, homes | inherited | own)

    def run(self, script: str, expected: str = "") -> None:
        done = subprocess.run(
            ["bash", "-e", "-o", "pipefail", "-c", PRELUDE + script],
            cwd=self.folder,
            env=self.environment,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        )
        output = done.stdout.decode(errors="replace")
        if (done.returncode != 0) != ("error:" in expected):
            raise DocError(f"exit status {done.returncode}, after:\n{output}")
        for line in expected.splitlines():
            if comparable(line) not in comparable(output):
                raise DocError(f"'{line}' is not in the output:\n{output}")

    def check(self, script: str) -> None:
        """What can be known of commands without running them."""
        for line in script.replace("\\\n", " ").splitlines():
            words = [word for word in shlex.split(line, comments=True) if word != "sudo"]
            while words and "=" in words[0]:
                del words[0]
            if words and words[0] == "make":
                self.run(shlex.join(["make", "--dry-run", *words[1:]]))
            elif words:
                check_program(words[0], words[1:])


def with_own_modules(script: Path) -> str:
    """The text of a script and of the modules beside it that it imports, which may declare its options."""
    source = script.read_text()
    modules = (script.with_name(f"{name}.py") for name in re.findall(r"(?m)^(?:from|import) (\w+)", source))
    return source + "".join(module.read_text() for module in modules if module.exists())


def check_program(program: str, arguments: list[str]) -> None:
    """The program exists. If it is the project's, it knows the long options."""
    if not shutil.which(ROOT / program if "/" in program else program):
        raise DocError(f"there is no program {program}")
    if program.startswith("utils/"):
        source = with_own_modules(ROOT / program)
        for option in (word.split("=")[0] for word in arguments if word.startswith("--")):
            if option not in source:
                raise DocError(f"{program} has no option {option}")


def comparable(text: str) -> str:
    return " ".join(VARYING.sub("N", text).split())


def follow(part: re.Match[str], sandbox: Sandbox) -> None:
    """Does what a code block, or code in prose, tells the reader to do."""
    if span := part["span"]:
        if RUN_IN_PROSE.match(span):
            sandbox.run(" ".join(span.split()))
        elif CHECKED_IN_PROSE.match(span):
            sandbox.check(" ".join(span.split()))
    elif part["marker"] == "file":
        (sandbox.folder / part["detail"]).write_text(part["text"])
    elif part["marker"] == "not run":
        sandbox.check(part["text"])
    elif part["language"] == "sh":
        sandbox.run(part["text"], part["output"] or "")
    elif COMMAND.search(part["text"]):
        raise DocError("commands belong in a block of the language sh")


def anchors(page: Path) -> list[str]:
    """The names that GitHub gives to the page's headings."""
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


def faults(page: Path, sandbox: Sandbox) -> Iterator[str]:
    text = page.read_text()
    for part in BLOCK.finditer(text):
        try:
            follow(part, sandbox)
        except DocError as fault:
            line = 1 + text.count("\n", 0, part.start())
            yield f"{page}:{line}: {fault}"
    for link in re.findall(r"\]\((?!https?:)([^)]+)", text):
        name, _, anchor = link.partition("#")
        target = page.parent / name if name else page
        if not target.exists() or (anchor and anchor not in anchors(target)):
            yield f"{page}: the link to {link} is broken"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--bin", type=Path, default=ROOT / "target/debug", help="holds the tool and the plugin"
    )
    parser.add_argument("pages", type=Path, nargs="*", help="the default is all")
    options = parser.parse_args()
    binaries, found = options.bin.resolve(), 0
    with tempfile.TemporaryDirectory() as scratch:
        # An installed tree can be moved.
        subprocess.run(
            [ROOT / "utils/install", binaries, f"{scratch}/first"], check=True, capture_output=True
        )
        prefix = Path(scratch, "first").rename(Path(scratch, "prefix"))
        for page in options.pages or [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]:
            for fault in faults(page, Sandbox.make(Path(scratch, page.stem), binaries, prefix)):
                print(fault)
                found += 1
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
