"""The command lines of clang, flang and rustc, which name their languages by the suffix of the source."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

from settings import Setting
from subject import Subject

REMARKED = "hedra|polly-(simplify|optree|delicm|dce|mse)"


@dataclass(frozen=True)
class Compiler:
    llvm: Path  # the folder of clang and flang
    subject: Subject
    setting: Setting

    @property
    def is_rust(self) -> bool:
        return self.subject.file_name.endswith(".rs")

    @property
    def is_fortran(self) -> bool:
        return self.subject.file_name.endswith(".f90")

    def command(self, output: str, debug: bool) -> list[str]:
        """Optimizes as a user would, into IR if `output` ends in .ll, and else into an object file."""
        subject, setting, to_ir = self.subject, self.setting, output.endswith(".ll")
        if self.is_rust:
            # Before a panic that aborts, LLVM itself drops stores that the harness would see.
            flags = ["opt-level=3", "panic=unwind", "codegen-units=1", f"debuginfo={2 * debug}"]
            flags += [f"llvm-args={option}" for option in setting.llvm_options()]
            flags.append(f"target-cpu={setting.target.partition('=')[2]}")
            words = ["rustc", "--edition=2021", "--crate-type=lib", f"--emit={'llvm-ir' if to_ir else 'obj'}"]
            return [*words, *(f"-C{flag}" for flag in flags), subject.file_name, "-o", output]
        words = ["-w", "-O3", "-fPIC", setting.target, *subject.flags, *["-g"] * debug]
        words += [word for option in setting.llvm_options() for word in ("-mllvm", option)]
        words += ["-S", "-emit-llvm"] if to_ir else ["-c"]
        words += [subject.file_name, "-o", output]
        if self.is_fortran:
            # flang has no contraction but the fast one.
            return [
                str(self.llvm / "flang"),
                f"-ffp-contract={setting.contraction.replace('on', 'off')}",
                *words,
            ]
        words += ["-fno-semantic-interposition", "-fno-discard-value-names", *setting.c_flags]
        return [str(self.llvm / "clang"), f"-ffp-contract={setting.contraction}", *words]

    def without_passes(self) -> list[str]:
        """What leaves the IR as the front end hands it to LLVM's optimizer."""
        if self.is_rust:
            return ["-Cno-prepopulate-passes"]
        return ["-mllvm", "-opt-bisect-limit=0"] if self.is_fortran else ["-Xclang", "-disable-llvm-passes"]

    def plugin(self, path: Path) -> list[str]:
        return [f"-Zllvm-plugins={path}"] if self.is_rust else [f"-fpass-plugin={path}"]

    def remarks(self) -> list[str]:
        return ["-Cremark=hedra"] if self.is_rust else ["-Rpass-missed=hedra", f"-Rpass-analysis={REMARKED}"]
