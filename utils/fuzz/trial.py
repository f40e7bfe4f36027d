"""Builds one program with and without Hedra, runs both, and compares what they print."""

from __future__ import annotations

import os
import re
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path

from program import ELEMENTS, FIXED_PITCH, PAD, Program
from settings import Setting
from spell import spell

ELEMENT_BYTES = dict(zip(ELEMENTS, (8, 4, 1, 2, 4, 8), strict=True))
# A fault that Hedra catches and survives is still a fault.
INTERNAL_FAULT = re.compile(
    r".*(?:internal error|panicked|abandoned: (?!the SCoP holds|the schedule gives)).*"
)
REMARKS = ("-pass-remarks-missed=hedra", "-pass-remarks-analysis=polly-(simplify|optree|delicm|dce|mse)")


@dataclass(frozen=True)
class Verdict:
    fault: str = ""  # empty if all is well
    detail: str = ""
    generated_code_ran: bool = False


class StepError(Exception):
    def __init__(self, fault: str, detail: str) -> None:
        super().__init__(fault)
        self.verdict = Verdict(fault, detail)


def file_name(program: Program) -> str:
    return "kernel.rs" if program.language == "rust" else "kernel.c"


def harness_arguments(program: Program) -> list[str]:
    words: list[object] = [
        "f" if program.is_real else "u",
        ELEMENT_BYTES[program.element],
        int(program.misaligned),
    ]
    for call in program.calls:
        pitch = FIXED_PITCH if call.n % 3 == 0 else max(call.n, call.m, 0) + PAD
        words += [call.n, call.m, call.t, call.base, pitch, call.length, call.overlap]
    return [str(word) for word in words]


def with_witness(ir: str) -> str:
    """The module, with each generated block noting that it ran."""
    lines, pending = [], False
    for line in ir.splitlines():
        if pending and " = phi " not in line:
            lines.append("  store volatile i8 1, ptr @generated_code_ran")
            pending = False
        pending |= line.lstrip('"').startswith(("polly.loop", "polly.stmt"))
        lines.append(line)
    return "\n".join([*lines, "@generated_code_ran = external global i8\n"])


@dataclass(frozen=True)
class Bench:
    """The tools of a session. `directory` holds the harness and each trial's files."""

    optimizer: Path
    clang: str
    directory: Path
    seconds: float

    def build_harness(self) -> None:
        source = Path(__file__).with_name("harness.c")
        subprocess.run(
            [self.clang, "-O2", "-fPIE", "-c", source, "-o", self.directory / "harness.o"], check=True
        )

    def judge(self, program: Program, setting: Setting) -> Verdict:
        with tempfile.TemporaryDirectory(dir=self.directory) as directory:
            try:
                return Trial(self, program, setting, Path(directory)).verdict()
            except StepError as error:
                return error.verdict


@dataclass(frozen=True)
class Trial:
    bench: Bench
    program: Program
    setting: Setting
    directory: Path

    def verdict(self) -> Verdict:
        self.translate()
        arguments = [*self.setting.arguments(), *REMARKS, "-S", "in.ll"]
        optimized = self.step("optimizer", self.bench.optimizer, *arguments)
        if fault := INTERNAL_FAULT.search(optimized.stderr):
            return Verdict("internal fault", fault.group())
        (self.directory / "out.ll").write_text(with_witness(optimized.stdout))
        expected = self.run("original", "in.ll", "-O0")
        actual = self.run("optimized", "out.ll", "-O2")
        pairs = enumerate(zip(expected.stdout.splitlines(), actual.stdout.splitlines(), strict=False))
        wrong = [str(self.program.calls[number]) for number, (right, got) in pairs if right != got]
        fault_name = "" if expected.stdout == actual.stdout else "wrong output"
        return Verdict(fault_name, "\n".join(wrong), "generated code ran" in actual.stderr)

    def translate(self) -> None:
        """Writes in.ll: the IR as the front end hands it to LLVM's optimizer."""
        name = file_name(self.program)
        (self.directory / name).write_text(spell(self.program))
        if self.program.language == "rust":
            cpu = self.setting.target.partition("=")[2]
            flags = [
                "opt-level=3",
                "no-prepopulate-passes",
                "panic=abort",
                "codegen-units=1",
                f"target-cpu={cpu}",
            ]
            command = [
                "rustc",
                "--edition=2021",
                "--crate-type=lib",
                "--emit=llvm-ir",
                *(f"-C{flag}" for flag in flags),
            ]
        else:
            command = [self.bench.clang, "-w", "-O3", "-Xclang", "-disable-llvm-passes", "-S", "-emit-llvm"]
            command += ["-ffp-contract=off", "-fno-discard-value-names", self.setting.target]
        self.step("front end", *command, name, "-o", "in.ll")

    def run(self, name: str, module: str, level: str) -> subprocess.CompletedProcess[str]:
        ir = (self.directory / module).read_text()
        # All that a Rust kernel needs from `core` are its panics, which become side exits.
        panics = re.findall(r"^declare .*? @(_R\w+|_ZN\w+)\(", ir, re.MULTILINE)
        flags = [f"-Wl,--defsym={symbol}=leave" for symbol in panics]
        flags += ["-fopenmp"] * bool(re.search("@GOMP_|@__kmpc_", ir))
        flags += ["-w", level, "-Xclang", "-disable-llvm-passes", self.setting.target]
        self.step(f"{name} build", self.bench.clang, module, "../harness.o", *flags, "-lm", "-o", name)
        return self.step(f"{name} program", f"./{name}", *harness_arguments(self.program))

    def step(self, name: str, *command: str | Path) -> subprocess.CompletedProcess[str]:
        environment = os.environ | {"OMP_NUM_THREADS": "3", "OMP_WAIT_POLICY": "passive"}
        try:
            return subprocess.run(
                command,
                cwd=self.directory,
                env=environment,
                capture_output=True,
                text=True,
                check=True,
                timeout=self.bench.seconds,
            )
        except subprocess.TimeoutExpired as error:
            raise StepError(f"{name} hangs", f"more than {error.timeout} s") from error
        except subprocess.CalledProcessError as error:
            raise StepError(f"{name} fails", f"status {error.returncode}: {error.stderr[-600:]}") from error
