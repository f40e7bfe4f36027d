"""Fits the weights of the cost model's events to measured cycles."""

import re
from typing import Any

import numpy as np
from planner import ROOT, Estimate
from scipy.optimize import least_squares

TABLE = ROOT / "passes/plan/src/cost/events.rs"
ROW = re.compile(r"^    (\w+): (\w+), ([\d.]+), ([\d.]+);$", re.MULTILINE)
PARALLEL = ["Units", "Loads", "Stores", "Issue", "Latency", "Gathers", "Library"]
CACHES = ["FirstCache", "SecondCache", "ThirdCache"]
RESOURCES = [*PARALLEL, "Core", *CACHES, "Alone"]
# Errors beyond this, as a logarithm, count less than their square: the model knows nothing of some things.
TOLERANCE = 0.2
# An error that all versions of a nest share changes no choice, so this much of it is forgiven.
SHARED_ERROR = 0.7
# A weight stays within this factor of its first estimate, and is drawn to it as by so many cases. So the
# weights cannot come to suit only the processors that were timed.
FREEDOM = 4.0
PULL = 8
# The first three are limits that the processor's description gives. The nests fit a large last cache and run
# warm, and none has structs of several fields, so their times say nothing of the others.
NOT_FITTED = ["Arithmetic", "Load", "Chain", "ThirdFill", "ThirdRun", "FreshByte", "Shuffle"]

Array = Any


class Model:
    """`Work::cycles` for many plans at once."""

    def __init__(self, estimates: list[Estimate], resources: dict[str, str]) -> None:
        parts = [part for estimate in estimates for part in estimate.parts]
        self.counts = np.array([[part.get(event, 0.0) for event in resources] for part in parts])
        self.is_hidden = np.array(["hidden" in part for part in parts])
        self.plan = np.array([at for at, estimate in enumerate(estimates) for _ in estimate.parts])
        self.occupies = np.array([[own == it for it in RESOURCES] for own in resources.values()])

    def cycles(self, weights: Array) -> Array:
        cycles = dict(zip(RESOURCES, (self.counts @ (self.occupies * weights[:, None])).T, strict=True))
        computing = np.max([cycles[it] for it in PARALLEL], axis=0) + cycles["Core"]
        exposed = np.maximum(computing - self.is_hidden * np.roll(computing, 1), 0)
        overlapped = np.sqrt(exposed**2 + sum(cycles[it] ** 2 for it in CACHES))
        return np.bincount(self.plan, overlapped + cycles["Alone"])


def refit(cases: list[list[tuple[Estimate, float]]]) -> None:
    """A case has the estimate and the measured cycles of each version of one nest at one size."""
    text = TABLE.read_text()
    events, resources, *columns = zip(*ROW.findall(text), strict=True)
    first, present = (np.array(column, dtype=float) for column in columns)
    estimates = [estimate for case in cases for estimate, _ in case]
    model = Model(estimates, dict(zip(events, resources, strict=True)))
    if not np.allclose(model.cycles(present), [it.cycles for it in estimates], rtol=0.01):
        raise SystemExit(f"the plugin weighs otherwise than {TABLE.name} says: build it again")

    measured = np.log([cycles for case in cases for _, cycles in case])
    case_of = np.array([at for at, case in enumerate(cases) for _ in case])

    def errors(shifts: Array) -> Array:
        error = np.log(model.cycles(first * np.exp(shifts))) - measured
        return error - SHARED_ERROR * (np.bincount(case_of, error) / np.bincount(case_of))[case_of]

    def residuals(shifts: Array) -> Array:
        return np.concatenate([np.repeat(shifts, PULL), errors(shifts)])

    freedom = np.log([1.001 if event in NOT_FITTED else FREEDOM for event in events])
    start, bounds = np.zeros(len(first)), (-freedom, freedom)
    shifts = least_squares(residuals, start, bounds=bounds, loss="soft_l1", f_scale=TOLERANCE, ftol=1e-4).x
    fitted = dict(zip(events, (float(f"{it:.2g}") for it in first * np.exp(shifts)), strict=True))
    TABLE.write_text(ROW.sub(lambda row: f"    {row[1]}: {row[2]}, {row[3]}, {fitted[row[1]]};", text))
    before, after = (np.expm1(np.median(np.abs(errors(it)))) for it in (np.log(present / first), shifts))
    print(f"The median error was {before:.0%}, and is {after:.0%} with the new weights in {TABLE}")
