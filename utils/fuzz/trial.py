"""Builds one program with and without Hedra, and has the harness compare the two."""

from __future__ import annotations

import os
import re
import resource
import shlex
import shutil
import signal
import subprocess
import tempfile
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from compilers import REMARKED, Compiler
from instrument import with_accesses_traced, with_witness, without_panics
from settings import AARCH64, Setting
from subject import Subject

# Limits are in processor time, which a busy machine does not stretch. This many times as much on the clock
# ends a step that sleeps for ever.
PATIENCE = 30
# A fault that Hedra catches and survives is still a fault.
INTERNAL_FAULT = re.compile(
    r"(?:internal error|panicked|isl failed|abandoned: (?!the SCoP holds|the schedule gives)).*"
)
STATISTIC = re.compile(r"^ *[1-9]\d* +((?:hedra|polly)\S* +- .*)$", re.MULTILINE)
EMULATOR = ["qemu-aarch64", "-L", "/usr/aarch64-linux-gnu"]
ENVIRONMENT = {"OMP_WAIT_POLICY": "passive", "RUSTC_BOOTSTRAP": "1", "HEDRA_CHECK_HANDLES": "1"}


@dataclass(frozen=True)
class Verdict:
    fault: str = ""  # empty if all is well
    detail: str = ""
    generated_code_ran: bool = False
    excuse: str = ""  # why the program says nothing about Hedra
    statistics: frozenset[str] = frozenset()  # those of `-stats` that are not 0


class StepError(Exception):
    def __init__(self, fault: str, detail: str) -> None:
        super().__init__(fault)
        self.verdict = Verdict(fault, detail)


@dataclass(frozen=True)
class Bench:
    """The tools of a run. `directory` holds the harness and each trial's files."""

    optimizer: Path
    plugin: Path
    llvm: Path
    directory: Path
    seconds: int
    is_aarch64: bool

    def build_harness(self) -> None:
        sources = sorted(Path(__file__).with_name("harness").glob("*.c"))
        flags = ["-w", "-O2", "-rdynamic", "-Wl,--no-as-needed", "-lm", "-ldl", "-lgcc_s"]
        flags += [AARCH64, "-lgomp"] if self.is_aarch64 else ["-fopenmp", "-lstdc++"]
        subprocess.run([self.llvm / "clang", *sources, *flags, "-o", self.directory / "harness"], check=True)

    def judge(self, subject: Subject, setting: Setting, keep: Path | None = None) -> Verdict:
        """With `keep`, that folder gets the trial's files."""
        with tempfile.TemporaryDirectory(dir=self.directory) as directory:
            verdict = Trial(self, subject, setting, Path(directory)).verdict()
            if keep:
                shutil.copytree(directory, keep, dirs_exist_ok=True)
                shutil.copy(self.directory / "harness", keep.parent)
            return verdict


@dataclass
class Trial:
    bench: Bench
    subject: Subject
    setting: Setting
    directory: Path
    is_loose: bool = False  # the arrays get no guard pages at their very ends
    statistics: set[str] = field(default_factory=set)

    @property
    def compiler(self) -> Compiler:
        return Compiler(self.bench.llvm, self.subject, self.setting)

    def verdict(self) -> Verdict:
        try:
            self.build_original()
            verdict = self.compare("optimized", self.optimize())
            if self.setting.compares_machine_code:
                self.compare_machine_code()
        except StepError as error:
            verdict = error.verdict
        if self.subject.may_not_end and verdict.fault == "original program hangs":
            return Verdict(excuse="it runs for too long")
        if verdict.fault.startswith(("wrong output", "optimized program")) and self.fails_without_hedra():
            return Verdict(excuse="it fails without Hedra too", detail=verdict.detail)
        return replace(verdict, statistics=frozenset(self.statistics))

    def build_original(self) -> None:
        (self.directory / self.subject.file_name).write_text(self.subject.source)
        self.step(
            "front end", *self.compiler.command("in.ll", self.setting.debug), *self.compiler.without_passes()
        )
        ir = (self.directory / "in.ll").read_text()
        # The accesses of Fortran's library go unseen, and verification reads all that a nest might write.
        verifies = any("verify-runtime" in option for option in self.setting.options)
        self.is_loose = self.subject.may_not_end or verifies or "call void @_FortranAAssign" in ir
        self.link("original", ir if self.subject.may_not_end else with_accesses_traced(ir), "-O0")

    def optimize(self) -> str:
        if self.setting.uses_plugin:
            command = self.compiler.command("out.ll", self.setting.debug)
            command += self.compiler.plugin(self.bench.plugin) + self.compiler.remarks()
        else:
            command = [
                str(self.bench.optimizer),
                *self.setting.arguments(),
                *self.setting.llvm_options(),
                "-stats",
                "-S",
                "in.ll",
                "-o",
                "out.ll",
            ]
            command += ["-pass-remarks-missed=hedra", f"-pass-remarks-analysis={REMARKED}"]
        errors = self.step("optimizer", *command).stderr
        self.statistics = {" ".join(line.split()) for line in STATISTIC.findall(errors)}
        if fault := INTERNAL_FAULT.search(errors):
            raise StepError("internal fault", fault.group())
        return (self.directory / "out.ll").read_text()

    def fails_without_hedra(self) -> bool:
        try:
            self.step("front end", *self.compiler.command("plain.ll", self.setting.debug))
            self.compare("plain", (self.directory / "plain.ll").read_text())
        except StepError:
            return True
        return False

    def compare_machine_code(self) -> None:
        def differs(*flags: str) -> bool:
            for name, debug in (("with-g", True), ("without-g", False)):
                self.step("optimizer", *self.compiler.command(f"{name}.o", debug), *flags)
            return machine_code(self.directory / "with-g.o") != machine_code(self.directory / "without-g.o")

        # flang alone compiles some programs differently from one run to the next.
        if differs(*self.compiler.plugin(self.bench.plugin)) and not any(differs() for _ in range(12)):
            raise StepError("debug information changes the machine code", "")

    def link(self, name: str, ir: str, level: str) -> None:
        (self.directory / f"{name}.ll").write_text(without_panics(ir) if self.compiler.is_rust else ir)
        llc = str(self.bench.llvm / "llc")
        # FastISel, which only -O0 uses, folds the load of one double into an AVX blend that reads two.
        flags = [level, "-fast-isel=false", "-relocation-model=pic", "-filetype=obj"]
        self.step(f"{name} build", llc, *flags, f"{name}.ll")
        # flang knows its library, but ld alone starts faster.
        linker = [str(self.bench.llvm / "flang")] if "@_Fortran" in ir else ["ld", "--eh-frame-hdr"]
        linker = ["aarch64-linux-gnu-gcc"] if self.bench.is_aarch64 else linker
        self.step(f"{name} build", *linker, "-shared", f"{name}.o", "-o", f"{name}.so")

    def compare(self, name: str, ir: str) -> Verdict:
        self.link(name, with_witness(ir), self.setting.back_end)
        seconds = 1 if self.subject.may_not_end else self.bench.seconds
        words = ["./original.so", f"./{name}.so", str(seconds), *self.subject.arguments(self.is_loose)]
        result = self.execute(f"{name} program", *EMULATOR * self.bench.is_aarch64, "../harness", *words)
        if not result.returncode:
            return Verdict(generated_code_ran="generated code ran" in result.stdout)
        *_, last = re.finditer(r"^(original|candidate) (?:call (\d+)|loads)\n", result.stdout, re.MULTILINE)
        call = list(self.subject.calls)[int(last[2])] if last[2] else ""
        how = "hangs" if result.returncode in (-signal.SIGXCPU, -signal.SIGPROF) else "fails"
        fault = f"{'original' if last[1] == 'original' else name} program {how}"
        detail = f"{call}\nstatus {result.returncode}: {result.stdout[last.end() :]}{result.stderr[-600:]}"
        raise StepError("wrong output" if result.returncode == 1 else fault, detail)

    def step(self, name: str, *command: str) -> subprocess.CompletedProcess[str]:
        result = self.execute(name, *command)
        if result.returncode == -signal.SIGXCPU:
            raise StepError(f"{name} hangs", f"more than {self.bench.seconds} s of processor time")
        if result.returncode:
            raise StepError(f"{name} fails", f"status {result.returncode}: {result.stderr[:900]}")
        return result

    def execute(self, name: str, *command: str) -> subprocess.CompletedProcess[str]:
        environment = dict(ENVIRONMENT)
        if name == "optimizer" and self.setting.uses_plugin:
            options = [option for option in self.setting.options if option != "-O3"]
            environment["HEDRA_OPTIONS"] = shlex.join([*options, "-stats"])
        with (self.directory / "steps.sh").open("a") as steps:
            print(
                shlex.join(["env", *(f"{key}={value}" for key, value in environment.items()), *command]),
                file=steps,
            )
        pipe, seconds = subprocess.PIPE, self.bench.seconds
        with subprocess.Popen(
            command, cwd=self.directory, env=os.environ | environment, stdout=pipe, stderr=pipe, text=True
        ) as process:
            with suppress(ProcessLookupError):
                resource.prlimit(process.pid, resource.RLIMIT_CPU, (seconds, seconds + 5))
            try:
                output, errors = process.communicate(timeout=seconds * PATIENCE)
            except subprocess.TimeoutExpired as error:
                process.kill()
                raise StepError(f"{name} hangs", f"asleep after {error.timeout} s") from error
        return subprocess.CompletedProcess(command, process.returncode, output, errors)


def machine_code(path: Path) -> list[str]:
    """The bytes of each instruction in an object file."""
    listing = subprocess.check_output(["objdump", "--disassemble", path], text=True)
    return re.findall(r"^ +\w+:\t([\w ]+?) *(?:\t|$)", listing, re.MULTILINE)
