#!/usr/bin/env python3
"""Holds the cost model against the times that measure.py has saved, for all processors.

Half of the nests are for fitting. For each processor and half it reports how much slower Hedra's choice
is than the fastest version, and how often it loses to the original. With --write it fits the weights and
rewrites them in the source.
"""

import statistics
from collections.abc import Callable
from dataclasses import dataclass

import samples
from planner import ORIGINAL, SHIPPED, Compiler, Estimate, Times, command_line, load_times
from samples import Nest, Sizes

# Below this share of the original's speed, a choice counts as a loss.
LOSS = 0.9


@dataclass
class Case:
    """One nest at one choice of sizes on one processor."""

    nest: Nest
    sizes: Sizes
    cycles: dict[str, float]
    estimates: dict[str, Estimate]
    best: str
    runs: bool

    @property
    def is_held_out(self) -> bool:
        # Each kind of nest comes into both halves.
        return self.nest.number // len(samples.KINDS) % 2 == 1

    def guarded_choice(self) -> str:
        return self.best if self.runs else ORIGINAL

    def cheapest(self) -> str:
        return min(self.estimates.keys() & self.cycles.keys(), key=lambda it: (self.estimates[it].cycles, it))

    def speedup(self, version: str) -> float:
        return self.cycles[ORIGINAL] / self.cycles[version]


CHOICES: dict[str, Callable[[Case], str]] = {
    "the plan and its size test": Case.guarded_choice,
    "the same, timed as shipped": lambda _: SHIPPED,
    "the cheapest at known sizes": Case.cheapest,
}


def cases_of(compiler: Compiler, cpu: str, nest: Nest, times: dict[str, list[float]]) -> list[Case]:
    survey = compiler.survey(nest, cpu)
    if not survey:
        return []
    each = enumerate(zip(nest.sizes, survey.estimates, survey.runs, strict=True))
    return [
        Case(nest, sizes, {name: cycles[at] for name, cycles in times.items()}, estimates, survey.best, runs)
        for at, (sizes, estimates, runs) in each
    ]


def report(title: str, cases: list[Case]) -> None:
    print(f"{title}: {len({case.nest.number for case in cases})} nests")
    print(f"  {'':30}{'cases':>6}{'speed-up':>10}{'over fastest':>14}{f'below {LOSS}':>11}{'worst':>7}")
    for name, choose in CHOICES.items():
        timed = [case for case in cases if choose(case) in case.cycles]
        if timed:
            speedups = [case.speedup(choose(case)) for case in timed]
            slower = statistics.geometric_mean(
                it.cycles[choose(it)] / min(it.cycles.values()) for it in timed
            )
            losses = sum(speedup < LOSS for speedup in speedups) / len(timed)
            mean = statistics.geometric_mean(speedups)
            print(
                f"  {name:30}{len(timed):6}{mean:10.2f}{slower - 1:14.1%}{losses:11.1%}{min(speedups):7.2f}"
            )


def list_losses(cases: list[Case]) -> None:
    for case in cases:
        chosen = case.guarded_choice()
        if chosen in case.cycles and case.speedup(chosen) < LOSS:
            nest = case.nest
            print(
                f"{case.speedup(chosen):.2f} nest {nest.number} at {case.sizes}, {nest.element}, {nest.flags}"
            )
            print(f"  {nest.body}\n  {chosen}")


def main() -> None:
    cli = command_line(__doc__)
    cli.add_argument("--write", action="store_true", help="fit the weights; build Hedra again to use them")
    cli.add_argument("--losses", action="store_true", help="list the losses in the half that is for fitting")
    args = cli.parse_args()
    compiler, fitted = Compiler(args), []
    for file in sorted(args.times.glob("*.tsv")):
        times = load_times(file)

        def own(nest: Nest, cpu: str = file.stem, times: Times = times) -> list[Case]:
            return cases_of(compiler, cpu, nest, times[nest.number])

        cases = [case for each in compiler.each(own, map(samples.nest, times)) for case in each]
        for_fitting, held_out = ([it for it in cases if it.is_held_out == half] for half in (False, True))
        report(f"{file.stem}, for fitting", for_fitting)
        report(f"{file.stem}, held out", held_out)
        fitted += for_fitting
    if args.losses:
        list_losses(fitted)
    if args.write:
        import weights  # Only this needs SciPy.

        timed = [
            [(it.estimates[name], it.cycles[name]) for name in it.cycles if name in it.estimates]
            for it in fitted
        ]
        weights.refit(timed)


if __name__ == "__main__":
    main()
