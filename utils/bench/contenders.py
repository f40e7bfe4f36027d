"""How each contender builds a kernel."""

import os
import resource
import subprocess
from dataclasses import dataclass, field
from pathlib import Path

KERNELS = Path(__file__).resolve().parent / "kernels"
FAST = ["-O3", "-march=native"]
COMPILERS = {
    ".c": ["clang-22", *FAST],
    ".cpp": ["clang++-22", "-std=c++20", *FAST],
    ".f90": ["flang-22", *FAST],
    ".rs": ["rustc", "--edition=2021", "-Copt-level=3", "-Ctarget-cpu=native", "-Ccodegen-units=1"],
}
# Polly is given the better of its defaults and of the settings that its users are advised to add.
POLLY_SETTINGS = [["-polly"], ["-polly", "-polly-vectorizer=stripmine", "-polly-invariant-load-hoisting"]]

Command = list[str]


@dataclass(frozen=True)
class Cost:
    """The processor time of a build, and the code in its program."""

    seconds: float
    code_bytes: int


def seconds_of_children() -> float:
    return resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime


def code_bytes(program: Path) -> int:
    sizes = subprocess.check_output(["llvm-size-22", "--format=berkeley", program], text=True)
    return int(sizes.splitlines()[1].split()[0])


@dataclass(frozen=True)
class Workshop:
    folder: Path
    plugin: Path
    threads: int
    # Of the last build under each name.
    costs: dict[str, Cost] = field(default_factory=dict)

    @property
    def environment(self) -> dict[str, str]:
        inherited = {name: value for name, value in os.environ.items() if not name.startswith("OPENBLAS_")}
        # On a processor that is newer than itself, OpenBLAS would fall back to SSE3.
        if "avx512vl" in Path("/proc/cpuinfo").read_text():
            inherited["OPENBLAS_CORETYPE"] = "SkylakeX"
        # Linux may start a new thread on the core of its spinning parent. A short kernel loses a time slice.
        if self.threads > 1:
            inherited["OMP_PROC_BIND"] = "true"
        return inherited | dict.fromkeys(["OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS"], str(self.threads))

    def run(self, program: Command) -> tuple[float, str]:
        """The seconds of a program's kernel, and the hash of its results."""
        done = subprocess.run(program, env=self.environment, capture_output=True, text=True, check=True)
        return float(done.stderr.split()[-1]), done.stdout

    def compile(self, name: str, command: Command, source: Path, **environment: str) -> Command:
        libraries = ["-lm", *(["-l:libgomp.so.1"] if self.threads > 1 else [])]
        if source.suffix == ".rs":
            libraries = [f"-Clink-arg={library}" for library in libraries]
        program = str(self.folder / name)
        before = seconds_of_children()
        subprocess.run(
            [*command, str(source), *libraries, "-o", program],
            cwd=self.folder,
            env=self.environment | environment,
            check=True,
        )
        self.costs[name] = Cost(seconds_of_children() - before, code_bytes(Path(program)))
        return [program]

    def build_openblas(self) -> None:
        self.compile(
            "openblas", [*COMPILERS[".c"], "-Wl,--no-as-needed", "-lopenblas"], KERNELS / "openblas.c"
        )

    def build_plain(self, source: Path) -> Command:
        return self.compile("plain", COMPILERS[source.suffix], source)

    def build_with_hedra(self, source: Path) -> Command:
        load = f"-Zllvm-plugins={self.plugin}" if source.suffix == ".rs" else f"-fpass-plugin={self.plugin}"
        options = self.environment.get("HEDRA_OPTIONS", "") + " -hedra-parallel" * (self.threads > 1)
        command = [*COMPILERS[source.suffix], load]
        return self.compile("hedra", command, source, RUSTC_BOOTSTRAP="1", HEDRA_OPTIONS=options)

    def build(self, source: Path) -> dict[str, list[Command]]:
        """The programs of each contender that can build `source`; the fastest of them counts."""
        compiler = COMPILERS[source.suffix]
        parallel = self.threads > 1
        built = {"plain": [self.build_plain(source)], "Hedra": [self.build_with_hedra(source)]}
        if source.suffix in (".c", ".cpp"):
            for number, settings in enumerate(POLLY_SETTINGS):
                flags = [
                    word for flag in settings + ["-polly-parallel"] * parallel for word in ("-mllvm", flag)
                ]
                built.setdefault("Polly", []).append(self.compile(f"polly{number}", compiler + flags, source))
        if source.suffix == ".c":
            built["Graphite"] = [self.compile("graphite", ["gcc", *FAST, "-floop-nest-optimize"], source)]
        openblas = [str(self.folder / "openblas"), source.stem]
        if subprocess.run(openblas, capture_output=True, check=False).returncode == 0:
            built["OpenBLAS"] = [openblas]
        return built
