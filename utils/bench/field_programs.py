"""Fetches and builds the programs of `field/`. Their sources stay in a cache outside the project."""

import hashlib
import os
import re
import shutil
import subprocess
import tomllib
from dataclasses import dataclass
from pathlib import Path

from contenders import code_bytes, seconds_of_children

HERE = Path(__file__).resolve().parent
FIELD = HERE / "field"


def shell(script: str, folder: Path, **environment: object) -> subprocess.CompletedProcess[bytes]:
    variables = os.environ | {"OMP_NUM_THREADS": "1"} | {name: str(it) for name, it in environment.items()}
    command = ["bash", "-euc", script]
    return subprocess.run(
        command, cwd=folder, env=variables, capture_output=True, stdin=subprocess.DEVNULL, check=True
    )


def digest(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:10]


def debian_source(cache: Path, package: str, prepare: str) -> Path:
    """The unpacked source package. apt gets lists of its own, so the system's stay as they are."""
    apt, source = cache / "apt", cache / "sources" / f"{package}-{digest(prepare)}"
    options = (
        '-qq -o Dir::Etc::SourceList=/dev/null -o Dir::Etc::SourceParts="$APT/parts" '
        '-o Dir::State::Lists="$APT/lists" -o Dir::Cache::pkgcache= -o Dir::Cache::srcpkgcache='
    )
    if not (apt / "done").exists():
        for name in ("parts", "lists/partial"):
            (apt / name).mkdir(parents=True, exist_ok=True)
        binaries = Path("/etc/apt/sources.list.d/debian.sources").read_text()
        (apt / "parts/debian.sources").write_text(re.sub(r"(?m)^Types:.*", "Types: deb-src", binaries))
        shell(f"apt-get {options} update; touch done", apt, APT=apt)
    if not (source / "done").exists():
        shutil.rmtree(source, ignore_errors=True)
        source.mkdir(parents=True)
        fetch = f"apt-get {options} source --only-source --download-only {package}; dpkg-source -x *.dsc tree"
        shell(fetch, source, APT=apt)
        shell(prepare, source / "tree", CC="clang-22", CXX="clang++-22")
        (source / "done").touch()
    return source / "tree"


@dataclass(frozen=True)
class Build:
    folder: Path
    seconds: float
    code_bytes: int


@dataclass(frozen=True)
class Program:
    name: str
    script: str
    workloads: dict[str, str]
    source: Path
    cache: Path

    @staticmethod
    def fetch(name: str, cache: Path) -> "Program":
        recipe = tomllib.loads((FIELD / name / "program.toml").read_text())
        source = FIELD / name
        if "debian" in recipe:
            source = debian_source(cache, recipe["debian"], recipe.get("prepare", ""))
        workloads = recipe["workloads"]
        if isinstance(workloads, list):
            workloads = {each: f"./program {each}" for each in workloads}
        return Program(name, recipe["build"], workloads, source, cache)

    def build(self, flags: str, plugin: Path | None) -> Build:
        """Builds with the plugin if there is one. The driver that times the program never gets it."""
        added = f"-fpass-plugin={plugin}" if plugin else ""
        includes = f"-I{FIELD} -I{HERE / 'kernels'}"
        environment = {
            "CC": f"clang-22 -w {flags} {includes} {added}",
            "CXX": f"clang++-22 -w {flags} {includes} {added}",
            "FC": f"flang-22 -w {flags} {added}",
            "DRIVER_CC": f"clang-22 -w {flags} {includes}",
            "RUSTFLAGS": "-Ctarget-cpu=native" * ("-march=native" in flags)
            + f" -Zllvm-plugins={plugin}" * bool(plugin),
            "RUSTC_BOOTSTRAP": "1",
            "CARGO_PROFILE_RELEASE_CODEGEN_UNITS": "1",
        }
        folder = self.cache / "bench" / f"{self.name}-{digest(flags, plugin)}"
        shutil.rmtree(folder, ignore_errors=True)
        shutil.copytree(FIELD / self.name, folder)
        before = seconds_of_children()
        shell(self.script, folder, SRC=self.source, **environment)
        return Build(folder, seconds_of_children() - before, code_bytes(folder / "program"))
