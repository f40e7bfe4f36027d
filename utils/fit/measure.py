#!/usr/bin/env python3
"""Times generated nests: the original and the best few plans of each, at about ten sizes.

The cycles go to times/PROCESSOR.tsv. A nest is timed again only if it has a plan that has no times yet.
"""

import ctypes
import re
import subprocess
import tempfile
from pathlib import Path

import samples
from planner import CLANG, HERE, ORIGINAL, SHIPPED, Compiler, command_line, load_times, save_times
from samples import Nest

# Without this, where a short loop happens to lie changes its time by a third.
ALIGNED = ["-falign-loops=64", "-falign-functions=64"]
# Results are compared at sizes up to this, where they lie at the start of their array.
LONGEST_COMPARED = 60


def host_cpu() -> str:
    command = [CLANG, "-march=native", "-xc", "-", "-S", "-emit-llvm", "-o", "-"]
    module = subprocess.check_output(command, input="void f(void) {}", text=True)
    return str(re.findall(r'"target-cpu"="([^"]+)"', module)[0])


def build(compiler: Compiler, nest: Nest, cpu: str, version: str) -> Path | None:
    """The object file, whose function has its name. `None` if the plan is refused or no longer known."""
    stem = compiler.path(nest, cpu, version, compiler.version if version == SHIPPED else "")
    built, refused = stem.with_suffix(".o"), stem.with_suffix(".refused")
    if not built.exists():
        options = {ORIGINAL: None, SHIPPED: ""}.get(version, f"'-hedra-plan={version}'")
        flags = [*ALIGNED, "-fPIC", "-Rpass=hedra", f"-DNEST={stem.name}", "-c", "-o", str(built)]
        remarks = compiler.run(nest, cpu, options, *flags)
        if version not in (ORIGINAL, SHIPPED) and "optimized" not in remarks:
            refused.touch()
    return None if refused.exists() else built


def time_nest(library: ctypes.CDLL, nest: Nest, objects: dict[str, Path]) -> dict[str, list[float]]:
    functions = [ctypes.cast(library[path.stem], ctypes.c_void_p) for path in objects.values()]
    times: dict[str, list[float]] = {version: [] for version in objects}
    for sizes in nest.sizes:
        size, cycles = (ctypes.c_long * 3)(*sizes), (ctypes.c_double * len(functions))()
        if max(sizes) <= LONGEST_COMPARED and "-ffast-math" not in nest.flags:
            for version, function in zip(objects, functions, strict=True):
                if not library.agree(functions[0], function, size):
                    raise SystemExit(f"nest {nest.number} gives another result at {sizes} as {version}")
        library.time_in_turn((ctypes.c_void_p * len(functions))(*functions), len(functions), size, cycles)
        for version, taken in zip(objects, cycles, strict=True):
            times[version].append(taken)
    return times


def main() -> None:
    cli = command_line(__doc__)
    cli.add_argument("--nests", type=int, nargs=2, default=[0, 312], metavar=("FIRST", "END"))
    cli.add_argument("--plans", type=int, default=4, help="how many plans of each nest to time")
    cli.add_argument(
        "--shipped", action="store_true", help="time all nests, also as Hedra builds them by default"
    )
    cli.add_argument(
        "--only-build", action="store_true", help="compile now, to time later on a quiet machine"
    )
    args = cli.parse_args()
    compiler, cpu = Compiler(args), host_cpu()
    file = args.times / f"{cpu}.tsv"
    times = load_times(file)

    def prepare(nest: Nest) -> dict[str, Path]:
        survey, known = compiler.survey(nest, cpu), [it for it in times.get(nest.number, {}) if it != SHIPPED]
        if not survey:
            return {}
        wanted = [ORIGINAL, survey.best, *survey.variants[: args.plans], *[SHIPPED] * args.shipped]
        if not any(version not in known and build(compiler, nest, cpu, version) for version in wanted):
            return {}
        return {version: path for version in wanted + known if (path := build(compiler, nest, cpu, version))}

    chosen = sorted(map(samples.nest, range(*args.nests)), key=lambda nest: nest.element)
    work = [
        (nest, objects)
        for nest, objects in zip(chosen, compiler.each(prepare, chosen), strict=True)
        if objects
    ]
    print(f"{len(work)} nests to time on {cpu}")
    if args.only_build:
        return
    with tempfile.TemporaryDirectory() as folder:
        paths = [path for _, objects in work for path in objects.values()]
        linked = f"{folder}/nests.so"
        subprocess.run(
            [CLANG, "-O2", "-fPIC", "-shared", HERE / "harness.c", *paths, "-lm", "-o", linked], check=True
        )
        library = ctypes.CDLL(linked)
    element = None
    for nest, objects in work:
        for array in range(0 if nest.element != element else 2, 4):
            library.fill(nest.element.encode(), array)
        element = nest.element
        times[nest.number] = time_nest(library, nest, objects)
        save_times(file, times)


if __name__ == "__main__":
    main()
