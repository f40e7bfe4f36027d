"""Configuration for lit. `make test` runs all tests; `lit-22 -v test/FOLDER` runs some.

Parameters: -Dbin=DIRECTORY holds hedra-opt and the plugin (default: target/debug);
-Dfirst-in-path=DIRECTORY lets utils/refresh_checks.py replace FileCheck.
docs/testing.md describes the substitutions.
"""

import os
import platform
import shutil
import subprocess
from pathlib import Path
from typing import Any

import lit.formats

# lit runs this file with both names defined.
config: Any = globals()["config"]
lit_config: Any = globals()["lit_config"]

root = Path(__file__).resolve().parent.parent
binaries = Path(lit_config.params.get("bin", root / "target/debug")).resolve()

# The compilers are those that Hedra is built for. Tools that another LLVM lacks come from LLVM 22.
prefix = os.environ.get("HEDRA_LLVM_PREFIX")
llvm_tools = [f"{prefix}/bin"] if prefix else []
if not prefix or shutil.which("llvm-config-22"):
    llvm_tools.append(subprocess.check_output(["llvm-config-22", "--bindir"], text=True).strip())

config.name = "hedra"
config.test_format = lit.formats.ShTest(execute_external=True)
config.suffixes = [".ll", ".c", ".cpp", ".f90", ".rs", ".test"]
config.excludes = ["Inputs"]
config.test_exec_root = str(binaries / "lit")

path = [lit_config.params.get("first-in-path"), str(binaries), *llvm_tools, os.environ["PATH"]]
config.environment["PATH"] = os.pathsep.join(filter(None, path))
config.environment["HEDRA_CHECK_HANDLES"] = "1"
for name in ("HOME", "RUSTUP_HOME", "RUSTUP_TOOLCHAIN", "CARGO_HOME"):
    if name in os.environ:
        config.environment[name] = os.environ[name]

config.available_features.add(platform.machine())
cpuinfo = Path("/proc/cpuinfo")
if cpuinfo.exists():
    config.available_features |= {"avx2", "fma", "avx512f"} & set(cpuinfo.read_text().split())

config.substitutions += [
    ("%polly", "hedra-opt -polly-process-unprofitable -polly-use-llvm-names -verify-each"),
    ("%fails", """bash -c 'hedra-opt "$@"; test $? = 1' -"""),
    ("%ir", f"{root}/utils/canonical-ir %s"),
    ("%compare", f"{root}/utils/compare-runs %s %t"),
    ("%bin", str(binaries)),
    ("%remarks", f"{root}/utils/show-remarks {binaries}/libhedra_plugin.so %s"),
    ("%plugin", str(binaries / "libhedra_plugin.so")),
    ("%inputs", str(root / "test/Inputs")),
    ("%root", str(root)),
]
