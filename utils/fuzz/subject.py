"""What a trial builds and runs: one of the fuzzer's own programs, or one of csmith's."""

from __future__ import annotations

import subprocess
import tempfile
from dataclasses import dataclass

from program import ELEMENTS, FIXED_PITCH, PAD, Program
from spell import spell

ELEMENT_BYTES = dict(zip(ELEMENTS, (8, 4, 1, 2, 4, 8), strict=True))
# Volatile accesses and jumps keep most of csmith's loops out of reach, so two programs in three have none.
MORE_LOOPS = ("--no-volatiles", "--no-jumps", "--max-funcs", "4")


@dataclass(frozen=True)
class Subject:
    """A source file that defines `entry`, with the arguments that make harness.c call it."""

    file_name: str
    source: str
    arguments: tuple[str, ...]
    calls: tuple[str, ...] = ()  # what each line of the output is from
    flags: tuple[str, ...] = ()  # for the front end
    may_not_end: bool = False


def from_program(program: Program) -> Subject:
    words: list[object] = ["f" if program.is_real else "u", ELEMENT_BYTES[program.element]]
    words.append(int(program.misaligned))
    for call in program.calls:
        pitch = FIXED_PITCH if call.n % 3 == 0 else max(call.n, call.m, 0) + PAD
        words += [call.n, call.m, call.t, call.base, pitch, call.length, call.overlap]
    name = "kernel.rs" if program.language == "rust" else "kernel.c"
    return Subject(name, spell(program), tuple(map(str, words)), tuple(map(str, program.calls)))


def from_csmith(seed: int) -> Subject:
    """Its `main` is called once, and prints a checksum of all its variables."""
    command = ["csmith", "--seed", str(seed), "--no-argc", *(MORE_LOOPS if seed % 3 else ())]
    # csmith leaves a file where it runs.
    with tempfile.TemporaryDirectory() as directory:
        source = subprocess.check_output(command, cwd=directory, text=True)
    flags = ("-Dmain=entry", "-I/usr/include/csmith")
    return Subject("csmith.c", source, ("u", "1", *"0" * 8), flags=flags, may_not_end=True)
