"""The table and the chart of a set of results."""

import argparse
import math
import re
import subprocess
from pathlib import Path
from statistics import geometric_mean

from contenders import Cost

# For each kernel, the seconds of each contender.
Results = dict[str, dict[str, float]]
# For each kernel, the plain build and Hedra's.
Costs = dict[str, tuple[Cost, Cost]]

DOCS = Path(__file__).resolve().parent.parent.parent / "docs"
COLOURS = {"Hedra": "#0b6e4f", "Polly": "#d1495b", "Graphite": "#8d8d8d", "OpenBLAS": "#2e6fbb"}


def speedups(results: Results, contender: str) -> dict[str, float]:
    return {kernel: row["plain"] / row[contender] for kernel, row in results.items() if contender in row}


def table(results: Results, costs: Costs) -> str:
    columns = {name: found for name in COLOURS if (found := speedups(results, name))}
    heads = ["Plain (s)", *columns, "Hedra's build time", "Added code (kB)"]
    lines = ["| Kernel | " + " | ".join(heads) + " |", "|---|" + "--:|" * len(heads)]
    builds = {kernel: own.seconds / plain.seconds for kernel, (plain, own) in costs.items()}
    for kernel, row in results.items():
        cells = [f"{column[kernel]:.2f}" if kernel in column else "" for column in columns.values()]
        plain, own = costs[kernel]
        cells += [f"{builds[kernel]:.1f}", f"{(own.code_bytes - plain.code_bytes) / 1000:.1f}"]
        lines.append(f"| `{kernel}` | {row['plain']:.3f} | " + " | ".join(cells) + " |")
    means = [f"**{geometric_mean(column.values()):.2f}**" for column in columns.values()]
    means.append(f"**{geometric_mean(builds.values()):.1f}**")
    lines.append("| **Geometric mean** | | " + " | ".join(means) + " | |")

    hedra = columns["Hedra"]
    ratios = [
        f"{geometric_mean(hedra[kernel] / other for kernel, other in column.items()):.2f} times {name}'s "
        f"({len(column)} kernels)"
        for name, column in columns.items()
        if name != "Hedra"
    ]
    return "\n".join(lines) + "\n\nHedra's speed is " + ", ".join(ratios) + "."


def chart(results: Results) -> str:
    """A dot for each speed-up, on a logarithmic axis, with the kernels in the order of Hedra's."""
    hedra = speedups(results, "Hedra")
    kernels = sorted(results, key=lambda kernel: -hedra[kernel])
    left, top, octave, pitch, powers = 150, 56, 66, 17, range(-2, 8)
    width, bottom = left + octave * len(powers) - octave // 2, top + pitch * len(kernels)

    def x(speedup: float) -> float:
        return left + octave * (min(max(math.log2(speedup), powers[0]), powers[-1]) - powers[0])

    parts = [f'<rect width="{width}" height="{bottom + 44}" fill="white"/>']
    for power in powers:
        at, stroke = x(2.0**power), "#333" if power == 0 else "#e2e2e2"
        parts.append(f'<path d="M{at:.0f} {top - 12}V{bottom}" stroke="{stroke}"/>')
        parts.append(f'<text x="{at:.0f}" y="{bottom + 15}" text-anchor="middle">{2.0**power:g}</text>')
    parts.append(
        f'<text x="{(left + width) / 2:.0f}" y="{bottom + 35}" text-anchor="middle">'
        "times as fast as clang -O3 -march=native</text>"
    )
    for row, kernel in enumerate(kernels):
        parts.append(f'<text x="{left - 12}" y="{top + pitch * row + 4}" text-anchor="end">{kernel}</text>')
    for number, (name, colour) in reversed(list(enumerate(COLOURS.items()))):
        dots = [
            (x(speedup), top + pitch * kernels.index(kernel))
            for kernel, speedup in speedups(results, name).items()
        ]
        legend = left + 110 * number
        parts += [
            f'<circle cx="{cx:.1f}" cy="{cy}" r="4.5" fill="{colour}"/>' for cx, cy in [*dots, (legend, 20)]
        ]
        parts.append(f'<text x="{legend + 10}" y="24">{name}</text>')
    size = f'width="{width}" height="{bottom + 44}"'
    head = f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="sans-serif" font-size="12">'
    return "\n".join([head, *parts, "</svg>"]) + "\n"


def method(threads: int, runs: int) -> str:
    model = re.search(r"^model name\s*: (.*)", Path("/proc/cpuinfo").read_text(), re.MULTILINE)
    target = subprocess.run(["llc-22", "--version"], capture_output=True, text=True, check=True).stdout
    cpu = re.search(r"Host CPU: (.*)", target)
    machine = f"{model[1] if model else 'an unnamed processor'} ({cpu[1] if cpu else 'unknown to LLVM'})"
    return f"Measured on {machine} with {threads} thread{'s' * (threads > 1)}, best of {runs} runs."


def arguments(description: str | None) -> argparse.Namespace:
    """The options of a script that times Hedra alone."""
    cli = argparse.ArgumentParser(description=description)
    cli.add_argument("--plugin", type=lambda path: Path(path).resolve(), required=True)
    cli.add_argument("--runs", type=int, default=5)
    return cli.parse_args()


def publish(name: str, table: str, threads: int, runs: int) -> None:
    """Prints a table with its method, and writes both to the page on performance."""
    text = f"{table}\n\n{method(threads, runs)}"
    print(text)
    replace_section(DOCS / "performance.md", name, text)


def replace_section(page: Path, name: str, text: str) -> None:
    """Replaces what stands between `<!-- name -->` and `<!-- end -->`."""
    pattern = re.compile(f"(<!-- {re.escape(name)} -->\n).*?(<!-- end -->)", re.DOTALL)
    page.write_text(pattern.sub(lambda found: f"{found[1]}{text}\n{found[2]}", page.read_text()))
