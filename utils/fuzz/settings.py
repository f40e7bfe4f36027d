"""Picks the passes, options and target that a program is optimized with."""

from __future__ import annotations

import platform
import random
from dataclasses import dataclass, replace

AARCH64 = "--target=aarch64-linux-gnu"
FORCE = "-polly-process-unprofitable"
SIZES = (1, 2, 3, 4, 5, 7, 8, 16, 32)
C_FLAGS = {"-fno-strict-aliasing": 0.3, "-fno-math-errno": 0.3, "-fno-builtin": 0.05, "-fwrapv": 0.05}

CANONICAL = "sroa,instcombine<no-verify-fixpoint>,simplifycfg"
PREPARATIONS = (
    "mem2reg",
    CANONICAL,
    f"{CANONICAL},loop(loop-rotate,indvars)",
    f"{CANONICAL},loop-mssa(loop-rotate,licm),gvn,simplifycfg",
    f"{CANONICAL},loop-mssa(loop-rotate,licm,loop-idiom),gvn,instcombine<no-verify-fixpoint>,lcssa",
)
SCOP_PASSES = (
    *("polly-simplify", "polly-optree", "polly-delicm", "polly-opt-isl") * 3,
    *("polly-dce", "polly-mse", "polly-flatten-schedule"),
)

# Options that must keep results the same. Each row is taken now and then, with one of its values.
SHARED_OPTIONS: dict[str, tuple[object, ...]] = {
    "polly-default-tile-size": SIZES,
    "polly-parallel": ("true",),
    "polly-target-vector-register-bitwidth": (128, 256, 512),
    "polly-target-1st-cache-level-size": (1024, 4096),
    "polly-target-2nd-cache-level-size": (4096, 16384),
}
HEDRA_OPTIONS: dict[str, tuple[object, ...]] = {
    "hedra-position": ("early", "late"),
    "hedra-parallel": ("true",),
    "hedra-target-vector-registers": (8, 16, 32),
    "hedra-use-heap": ("false",),
}
# Parts of plans, as print<hedra-cost> shows them. A plan that has one is taken whatever its cost.
PREFERENCES = ("[", "[1x", "packed", "/", "i/", "j/", "+", "+j", "+k", "j i", "k j", "; ", "{")
POLLY_OPTIONS: dict[str, tuple[object, ...]] = {
    "polly-2nd-level-tiling": ("true",),
    "polly-2nd-level-default-tile-size": SIZES,
    "polly-allow-nonaffine": ("true",),
    "polly-allow-nonaffine-loops": ("true",),
    "polly-analyze-read-only-scalars": ("false",),
    "polly-codegen-generate-expressions": ("true",),
    "polly-dce-precise-steps": (0, 2),
    "polly-delicm-compute-known": ("false",),
    "polly-delicm-overapproximate-writes": ("true",),
    "polly-delicm-partial-writes": ("false",),
    "polly-dependences-analysis-level": ("reference-wise", "access-wise"),
    "polly-dependences-analysis-type": ("memory-based",),
    "polly-invariant-load-hoisting": ("true",),
    "polly-loopfusion-greedy": ("true",),
    "polly-omp-backend": ("LLVM",),
    "polly-opt-maximize-bands": ("no",),
    "polly-opt-outer-coincidence": ("yes",),
    "polly-optree-normalize-phi": ("true",),
    "polly-precise-fold-accesses": ("true",),
    "polly-precise-inbounds": ("true",),
    "polly-register-tiling": ("true",),
    "polly-reschedule": ("false",),
    "polly-scheduling": ("dynamic", "static", "guided"),
    "polly-stmt-granularity": ("bb", "store"),
    "polly-vectorizer": ("stripmine",),
}
PHASE_OPTIONS: dict[str, tuple[object, ...]] = {
    "polly-enable-mse": ("true",),
    "polly-position": ("early",),
    "polly-run-dce": ("true",),
}


@dataclass(frozen=True)
class Setting:
    target: str
    contraction: str
    c_flags: tuple[str, ...]
    back_end: str
    options: tuple[str, ...]
    # With a preparation, the pipeline is that, these SCoP passes and code generation.
    preparation: str = ""
    passes: tuple[str, ...] = ()
    uses_plugin: bool = False  # the compiler loads Hedra, in place of handing its IR to hedra-opt
    debug: bool = False
    vectorizes: bool = True  # LLVM vectorizes and unrolls what Hedra leaves
    compares_machine_code: bool = False  # of the plugin's builds with and without debug information

    def llvm_options(self) -> list[str]:
        scalar = ["-vectorize-loops=false", "-vectorize-slp=false", "-unroll-runtime=false"]
        # For AArch64, LLVM vectorizes sums in their order, and then splits their multiply-adds.
        fused = ["-force-ordered-reductions=false"] * (AARCH64 in self.c_flags and self.contraction == "on")
        return fused if self.vectorizes else scalar

    def arguments(self) -> list[str]:
        if not self.preparation:
            return list(self.options)
        scop = ",".join([*self.passes, "polly-codegen"])
        return [f"-passes={self.preparation},polly-prepare,scop({scop})", *self.options]


def for_aarch64(seed: int, setting: Setting) -> Setting:
    """The same passes for AArch64, where only GNU's OpenMP run time is at hand."""
    rng = random.Random(f"processor {seed}")
    return replace(
        setting,
        target=f"-mcpu={rng.choice(['generic', 'neoverse-n1', 'neoverse-v2', 'apple-m1'])}",
        contraction=rng.choice(["off", "on"]),
        c_flags=(AARCH64, "-fno-openmp", *setting.c_flags),
        options=tuple(option for option in setting.options if "omp-backend" not in option),
        compares_machine_code=False,
    )


def choose(seed: int, flags: list[str] | None, is_large: bool = False) -> Setting:
    """A random setting; with `flags`, only how the program is built is.

    A program that `is_large` passes the real size guards, so Hedra mostly gets it as it would from a user.
    """
    rng = random.Random(f"setting {seed}")
    target = (
        rng.choice(["-march=native", "-march=x86-64"]) if platform.machine() == "x86_64" else "-mcpu=native"
    )
    # Without the instruction, LLVM fuses a multiply-add when it folds constants, and not when it runs one.
    # With it, fast contraction does not promise the same bits.
    contraction = rng.choice(["off", "on"] if "native" in target else ["off", "off", "fast"])
    c_flags = [flag for flag, probability in C_FLAGS.items() if rng.random() < probability]
    # LLVM's vectorizer and its optimizing back end each cost about as much as Hedra. They show only
    # wrong flags and metadata, so few programs get them.
    back_end = "-O0" if seed % 8 else "-O2"
    built = Setting(
        target, contraction, tuple(c_flags), back_end, (), debug=rng.random() < 0.2, vectorizes=seed % 3 == 0
    )

    def some(probability: float, rows: dict[str, tuple[object, ...]]) -> list[str]:
        return [
            f"-{name}={rng.choice(values)}" for name, values in rows.items() if rng.random() < probability
        ]

    if flags is not None:
        return replace(built, options=tuple(flags))
    kind = rng.random()
    options = some(0.25, SHARED_OPTIONS) + some(0.05, {"hedra-verify-runtime": ("true",)})
    # A few SCoPs would take most of the time. This also tests giving up.
    options += some(0.6, {"hedra-scop-budget": (1_500_000, 3_000_000)})
    if kind < 0.03:
        # As at a full LTO link, where LLVM has unrolled the loops before Hedra sees them.
        late = ("-passes=default<O3>,hedra", "-hedra=false", "-vectorize-loops=false", "-vectorize-slp=false")
        return replace(built, options=(*late, FORCE, *options), vectorizes=True)
    if kind < 0.75 or is_large:
        options = some(0.15, HEDRA_OPTIONS) + ([] if is_large and kind < 0.8 else [FORCE, *options])
        options += some(0.5 * (FORCE in options), {"hedra-prefer": PREFERENCES})
        options += ["-hedra-parallel-threshold=0"] * ("-hedra-parallel=true" in options and FORCE in options)
        built = replace(built, options=("-O3", *options), uses_plugin=rng.random() < 0.5)
        return replace(built, compares_machine_code=built.uses_plugin and built.debug and rng.random() < 0.4)
    options += some(0.12, POLLY_OPTIONS)
    if kind < 0.85:
        return replace(built, options=("-O3", "-polly", FORCE, *options, *some(0.2, PHASE_OPTIONS)))
    passes = tuple(rng.choices(SCOP_PASSES, k=rng.randint(0, 6)))
    return replace(built, options=(FORCE, *options), preparation=rng.choice(PREPARATIONS), passes=passes)
