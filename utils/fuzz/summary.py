"""Adds up the verdicts of a run."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from trial import Verdict

REWRITES = Path(__file__).parents[2] / "passes/prepare/src/tally.rs"


def known_rewrites() -> Iterator[str]:
    """The statistic of each rewrite, so that one that never fires is listed too."""
    for name, rows in re.findall(r'"(hedra[\w-]*)" \{(.*?)\}', REWRITES.read_text(), re.DOTALL):
        yield from (f"{name} - Number of {what}" for what in re.findall(r'"(.*)"', rows))


@dataclass
class Summary:
    tried: Counter[str] = field(default_factory=Counter)  # by language
    ran: Counter[str] = field(default_factory=Counter)
    faults: Counter[str] = field(default_factory=Counter)
    excuses: Counter[str] = field(default_factory=Counter)
    statistics: Counter[str] = field(default_factory=Counter)

    def add(self, language: str, verdict: Verdict) -> None:
        if verdict.excuse:
            self.excuses[verdict.excuse] += 1
            return
        self.tried[language] += 1
        self.ran[language] += verdict.generated_code_ran
        self.faults.update([verdict.fault] if verdict.fault else [])
        self.statistics.update(verdict.statistics)

    @property
    def share(self) -> float:
        """The percentage of programs that ran generated code."""
        return 100 * self.ran.total() / max(self.tried.total(), 1)

    def print_statistics(self) -> None:
        print("Programs in which each of Hedra's statistics was not 0:")
        for name, count in sorted((dict.fromkeys(known_rewrites(), 0) | dict(self.statistics)).items()):
            print(f"{count:7} {name}")

    def print(self, seconds: float) -> None:
        for language, count in sorted(self.tried.items()):
            print(f"{language}: {count} tried, {self.ran[language]} ran generated code")
        for fault, count in self.faults.most_common():
            print(f"{fault}: {count}")
        for excuse, count in self.excuses.most_common():
            print(f"not counted, since {excuse}: {count}")
        total = self.tried.total()
        print(
            f"{total} programs, {self.faults.total()} failed, {self.ran.total()} ran generated code",
            f"({self.share:.0f}%), {seconds / max(total, 1):.2f} s of processor time each",
        )
