"""Builds one program with and without Hedra, runs both, and compares what they print."""

from __future__ import annotations

import os
import re
import resource
import signal
import subprocess
import tempfile
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from settings import Setting
from subject import Subject

# Limits are in processor time, which a busy machine does not stretch. This many times as much on the clock
# ends a step that sleeps for ever.
PATIENCE = 30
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
    skipped: bool = False


class StepError(Exception):
    def __init__(self, fault: str, detail: str) -> None:
        super().__init__(fault)
        self.verdict = Verdict(fault, detail)


def without_panics(ir: str) -> str:
    """All that a Rust kernel needs from `core` are its panics, which become side exits."""
    panics = re.findall(r"^declare .*? @(_R\w+|_ZN\w+)\(", ir, re.MULTILINE)
    if not panics:
        return ir
    names = "|".join([*panics, "leave"])
    ir = re.sub(rf"^declare .*? @({names})\(.*$", "", ir, flags=re.MULTILINE)
    return re.sub(rf"@({names})\b", "@leave", ir) + "declare void @leave()\n"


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
    """The tools of a run. `directory` holds the harness and each trial's files."""

    optimizer: Path
    clang: Path
    directory: Path
    seconds: int

    def build_harness(self) -> None:
        source = Path(__file__).with_name("harness.c")
        flags = ["-O2", "-rdynamic", "-fopenmp", "-Wl,--no-as-needed", "-lm", "-ldl", "-lgcc_s"]
        subprocess.run([self.clang, source, *flags, "-o", self.directory / "harness"], check=True)

    def judge(self, subject: Subject, setting: Setting) -> Verdict:
        with tempfile.TemporaryDirectory(dir=self.directory) as directory:
            try:
                return Trial(self, subject, setting, Path(directory)).verdict()
            except StepError as error:
                if subject.may_not_end and error.verdict.fault == "original program hangs":
                    return Verdict(skipped=True)
                return error.verdict


@dataclass(frozen=True)
class Trial:
    bench: Bench
    subject: Subject
    setting: Setting
    directory: Path

    def verdict(self) -> Verdict:
        original = self.translate()
        expected = self.run("original", original, "-O0", 1 if self.subject.may_not_end else None)
        arguments = [*self.setting.arguments(), *REMARKS, "-S", "in.ll"]
        optimized = self.step("optimizer", self.bench.optimizer, *arguments)
        if fault := INTERNAL_FAULT.search(optimized.stderr):
            return Verdict("internal fault", fault.group())
        actual = self.run("optimized", with_witness(optimized.stdout), self.setting.back_end)
        pairs = zip(
            self.subject.calls, expected.stdout.splitlines(), actual.stdout.splitlines(), strict=False
        )
        wrong = [call for call, right, got in pairs if right != got]
        fault_name = "" if expected.stdout == actual.stdout else "wrong output"
        return Verdict(fault_name, "\n".join(wrong), "generated code ran" in actual.stderr)

    def translate(self) -> str:
        """Writes in.ll: the IR as the front end hands it to LLVM's optimizer."""
        name = self.subject.file_name
        (self.directory / name).write_text(self.subject.source)
        command: list[str | Path]
        if name.endswith(".rs"):
            cpu = self.setting.target.partition("=")[2]
            # Before a panic that aborts, LLVM itself drops stores that the harness would see.
            flags = ["opt-level=3", "no-prepopulate-passes", "panic=unwind", "codegen-units=1"]
            command = ["rustc", "--edition=2021", "--crate-type=lib", "--emit=llvm-ir"]
            command += [f"-C{flag}" for flag in [*flags, f"target-cpu={cpu}"]]
        else:
            command = [self.bench.clang, "-w", "-O3", "-Xclang", "-disable-llvm-passes", "-S", "-emit-llvm"]
            command += ["-fPIC", "-fno-semantic-interposition", *self.setting.front_end]
            command += ["-fno-discard-value-names", self.setting.target, *self.subject.flags]
        self.step("front end", *command, name, "-o", "in.ll")
        return (self.directory / "in.ll").read_text()

    def run(
        self, name: str, ir: str, level: str, seconds: int | None = None
    ) -> subprocess.CompletedProcess[str]:
        (self.directory / f"{name}.ll").write_text(without_panics(ir))
        llc = self.bench.clang.resolve().with_name("llc")
        self.step(f"{name} build", llc, level, "-relocation-model=pic", "-filetype=obj", f"{name}.ll")
        self.step(f"{name} build", "ld", "-shared", f"{name}.o", "-o", f"{name}.so")
        return self.step(
            f"{name} program", "../harness", f"./{name}.so", *self.subject.arguments, seconds=seconds
        )

    def step(
        self, name: str, *command: str | Path, seconds: int | None = None
    ) -> subprocess.CompletedProcess[str]:
        seconds = seconds or self.bench.seconds
        environment = os.environ | {"OMP_NUM_THREADS": "3", "OMP_WAIT_POLICY": "passive"}
        pipe = subprocess.PIPE
        with subprocess.Popen(
            command, cwd=self.directory, env=environment, stdout=pipe, stderr=pipe, text=True
        ) as process:
            with suppress(ProcessLookupError):
                resource.prlimit(process.pid, resource.RLIMIT_CPU, (seconds, seconds + 5))
            try:
                output, errors = process.communicate(timeout=self.bench.seconds * PATIENCE)
            except subprocess.TimeoutExpired as error:
                process.kill()
                raise StepError(f"{name} hangs", f"asleep after {error.timeout} s") from error
        if process.returncode == -signal.SIGXCPU:
            raise StepError(f"{name} hangs", f"more than {seconds} s of processor time")
        if process.returncode:
            raise StepError(f"{name} fails", f"status {process.returncode}: {errors[-600:]}")
        return subprocess.CompletedProcess(command, 0, output, errors)
