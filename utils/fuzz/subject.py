"""What a trial builds and runs: one of the fuzzer's own programs, or one of csmith's."""

from __future__ import annotations

import subprocess
import tempfile
from dataclasses import dataclass

from program import COMPLEX, ELEMENTS, PAD, Call, Program
from spell_c import C
from spell_cpp import Cpp
from spell_fortran import Fortran
from spell_rust import Rust

SPELLERS = {"c": (C, "c"), "c++": (Cpp, "cpp"), "rust": (Rust, "rs"), "fortran": (Fortran, "f90")}
PART_BYTES = dict(zip((*ELEMENTS, COMPLEX), (8, 4, 1, 2, 4, 8, 8), strict=True))
DATA = ("dense", "sparse", "rare zeros", "tiny")
AMPLE = 1 << 22
# Volatile accesses and jumps keep most of csmith's loops out of reach, so two programs in three have none.
MORE_LOOPS = ("--no-volatiles", "--no-jumps", "--max-funcs", "4")


@dataclass(frozen=True)
class Subject:
    """A source file that defines `entry`, with the words that make the harness call it."""

    file_name: str
    source: str
    elements: tuple[object, ...]
    calls: dict[str, tuple[int, ...]]  # by their descriptions
    flags: tuple[str, ...] = ()  # for the front end
    may_not_end: bool = False

    def arguments(self, is_loose: bool) -> list[str]:
        numbers = [number for call in self.calls.values() for number in (*call, int(is_loose))]
        return [str(word) for word in (*self.elements, *numbers)]


def table(layout: str, language: str) -> str:
    """The harness's letter for what a matrix of this layout has beside its elements."""
    if language == "fortran":
        return "-"
    with_lengths = {"c++": "v", "rust": "r"}.get(language, "s")
    return {"rows": "p", "view": "w", "sized": "s", "checked": with_lengths, "vectors": "v"}.get(layout, "-")


def numbers(call: Call, program: Program) -> tuple[int, ...]:
    height = max(call.n, call.m, 0) + PAD
    pitch = program.fixed_pitch if call.n % 3 == 0 or "ld" in dict(program.constants) else height
    length = AMPLE if call.length < 0 else call.length * (1 + call.n // 8)
    sizes = (call.n, call.m, call.t, call.inc, call.flag, call.base)
    return (*sizes, pitch, length, height, call.overlap, call.length, DATA.index(call.data))


def from_program(program: Program) -> Subject:
    speller, suffix = SPELLERS[program.language]
    source = speller(program).source()
    tables = "".join(table(layout, program.language) for layout in program.layouts)
    parts = 1 + (program.element == COMPLEX)
    elements = ("uf"[program.is_real], PART_BYTES[program.element], parts, tables, int(program.misaligned))
    calls = {str(call): numbers(call, program) for call in program.calls}
    uses_openmp = "#pragma omp" in source or "!$omp" in source
    return Subject(f"kernel.{suffix}", source, elements, calls, ("-fopenmp",) * uses_openmp)


def from_csmith(seed: int) -> Subject:
    """Its `main` is called once, and prints a checksum of all its variables."""
    command = ["csmith", "--seed", str(seed), "--no-argc", *(MORE_LOOPS if seed % 3 else ())]
    # csmith leaves a file where it runs.
    with tempfile.TemporaryDirectory() as directory:
        source = subprocess.check_output(command, cwd=directory, text=True)
    flags = ("-Dmain=entry", "-Dprintf=note_text", "-I/usr/include/csmith")
    return Subject("csmith.c", source, ("u", 1, 1, "----", 0), {"main": (0,) * 12}, flags, may_not_end=True)
