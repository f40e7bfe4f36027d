"""Random loop nests in C, each with compiler flags and the sizes at which it is timed.

A nest has the sizes `m`, `n` and `p`, reads the arrays `a` and `b`, and writes `c` and `d`. Its number
decides all of it, so times that were saved stay valid.
"""

import math
import random
from collections.abc import Callable
from dataclasses import dataclass

Sizes = tuple[int, int, int]

TYPES = ["double"] * 4 + ["float"] * 4 + ["uint32_t"] * 2 + ["int16_t", "uint8_t"]
# CPU stands for the processor that is timed.
NATIVE = ["-O3 -march=CPU"] * 4 + ["-O2 -march=CPU"] + ["-O3 -march=CPU -ffast-math"] * 2
FLAGS = [*NATIVE, "-O2", "-O2", "-O2 -ffast-math"]
LONGEST = 1500
# A pitch that the compiler sees, and that crowds the caches' sets.
PITCH = 2048
MOST_INSTANCES = 12_000_000
RANDOM_SIZES = 9


@dataclass(frozen=True)
class Nest:
    number: int
    kind: str
    element: str
    flags: str
    body: str
    sizes: list[Sizes]

    def source(self) -> str:
        return f"""#include <math.h>
#include <stdint.h>
#define FOR(i, from, to) for (long i = from; i < (to); i++)
typedef {self.element} T;
void NEST(long m, long n, long p, T *a, T *b, T *c, T *d) {{
  {self.body}
}}
"""


class Writer:
    """Makes the random choices of one nest."""

    def __init__(self, number: int) -> None:
        self.random = random.Random(number)
        self.element = self.random.choice(TYPES)
        # Which sizes the nest uses, the range of each, and the power to which it counts in the instances.
        self.ranges = {"m": (2, LONGEST, 1), "n": (2, LONGEST, 1)}
        # How many simple instances one point of those sizes amounts to.
        self.weight = 1

    def pick(self, *choices: str) -> str:
        return self.random.choice(choices)

    def chance(self, odds: float) -> bool:
        return self.random.random() < odds

    def only_floats(self) -> None:
        self.element = self.pick("double", "float")

    @property
    def is_float(self) -> bool:
        return self.element in ("double", "float")

    @property
    def sum_type(self) -> str:
        return "T" if self.is_float else "uint32_t"

    def matrix(self, name: str, row: str, column: str, turned: float = 0.35) -> str:
        """An element of a matrix over two counters. It may be stored the other way round."""
        if self.chance(turned):
            row, column = column, row
        pitch = PITCH if self.chance(0.06) else {"i": "m", "j": "n", "k": "p"}[column]
        return f"{name}[{row} * {pitch} + {column}]"

    def loops(self, *headers: str, shuffled: float = 0.5) -> str:
        order = list(headers)
        if self.chance(shuffled):
            self.random.shuffle(order)
        return " ".join(f"FOR({header})" for header in order)

    def term(self, x: str, y: str) -> str:
        terms = [f"{x} * {y}"] * 5 + [f"{x} + {y}", f"({x} - {y}) * ({x} - {y})", f"({x} < {y} ? {x} : {y})"]
        if self.is_float:
            f = "f" * (self.element == "float")
            terms += [f"{x} / ({y} + 1)", f"fabs{f}({x} - {y})", f"sqrt{f}({x} + {y})", f"exp{f}({x} - {y})"]
        term = self.pick(*terms)
        self.weight *= 6 if term.startswith(("exp", "sqrt")) else 1
        return term

    def maybe_tested(self, value: str, statement: str) -> str:
        """Values are spread evenly up to 1, or up to 100 if they are integers."""
        if not self.chance(0.15):
            return statement
        percent = self.random.choice([2, 2, 50, 98])
        return f"if ({value} > (T){percent / 100 if self.is_float else percent}) {statement}"


def elementwise(w: Writer) -> str:
    first = w.matrix("a", "i", "j")
    second = w.pick(w.matrix("b", "i", "j"), "b[i]", "b[j]")
    statement = f"{w.matrix('c', 'i', 'j', 0.2)} {w.pick('=', '+=')} {w.term(first, second)};"
    return f"{w.loops('i, 0, m', 'j, 0, n')} {w.maybe_tested(first, statement)}"


def row_sums(w: Writer) -> str:
    element = w.matrix("a", "i", "j", 0.45)
    term = w.term(element, w.pick("b[j]", "b[j]", w.matrix("b", "i", "j")))
    if w.chance(0.4):
        return f"{w.loops('i, 0, m', 'j, 0, n')} {w.maybe_tested(element, f'c[i] += {term};')}"
    update = w.pick(f"s += {term};", f"s += {term};", f"s = s > {element} ? s : {element};")
    return f"FOR(i, 0, m) {{ {w.sum_type} s = 0; FOR(j, 0, n) {w.maybe_tested(element, update)} c[i] = s; }}"


def product(w: Writer) -> str:
    depth, columns = "p", "n"
    if w.chance(0.15):
        depth = w.pick("3", "4", "8")
        w.weight *= int(depth)
    else:
        w.ranges["p"] = (1, 600, 1)
        columns = "i + 1" if w.chance(0.2) else "n"
    left, right, result = w.matrix("a", "i", "k"), w.matrix("b", "k", "j"), w.matrix("c", "i", "j", 0.1)
    term = w.term(left, right)
    if w.chance(0.5):
        body = f"{w.sum_type} s = 0; FOR(k, 0, {depth}) s += {term}; {result} = s;"
        text = f"FOR(i, 0, m) FOR(j, 0, {columns}) {{ {body} }}"
    else:
        inner = w.loops(f"j, 0, {columns}", f"k, 0, {depth}", shuffled=1)
        text = f"FOR(i, 0, m) {inner} {w.maybe_tested(left, f'{result} += {term};')}"
    if columns != "n":
        w.ranges = {"m": (2, LONGEST, 2), "p": (1, 600, 1)}
        text = text.replace("* n +", "* m +")
    return text.replace("* p +", f"* {depth} +")


def window(w: Writer) -> str:
    w.ranges = {"n": (2, 20_000, 1), "p": (2, 200, 1)}
    term = w.term(w.pick("a[i + k]", "a[i + k]", "a[i + p - k]", "a[2 * i + k]"), "b[k]")
    if w.chance(0.6):
        return f"FOR(i, 0, n) {{ {w.sum_type} s = 0; FOR(k, 0, p) s += {term}; c[i] = s; }}"
    return f"{w.loops('i, 0, n', 'k, 0, p')} " + w.pick(f"c[i] += {term};", "c[i + k] += a[i] * b[k];")


def image_filter(w: Writer) -> str:
    rows, columns = w.random.choice([("3", "3"), ("5", "5"), ("p", "p"), ("p", "p"), ("1", "p"), ("p", "1")])
    if "p" in (rows, columns):
        w.ranges["p"] = (2, 15, (rows, columns).count("p"))
    else:
        w.weight *= int(rows) * int(columns) // 4
    term = w.term("a[(i + u) * n + j + v]", f"b[u * {columns} + v]")
    body = f"{w.sum_type} s = 0; FOR(u, 0, {rows}) FOR(v, 0, {columns}) s += {term}; c[i * n + j] = s;"
    return f"FOR(i, 0, m - {rows} + 1) FOR(j, 0, n - {columns} + 1) {{ {body} }}"


def stencil(w: Writer) -> str:
    w.only_floats()
    w.ranges["p"] = (1, 40, 1)
    shape = w.pick("line", "cross", "cross", "box")
    if shape == "line":
        w.ranges = {"n": (4, 200_000, 1), "p": (1, 200, 1)}
    near = [(u, v) for u in (-1, 0, 1) for v in (-1, 0, 1) if shape == "box" or u * v == 0]

    def sweep(to: str, source: str) -> str:
        if shape == "line":
            return f"FOR(j, 1, n - 1) {to}[j] = ({source}[j - 1] + {source}[j] + {source}[j + 1]) * (T)0.333;"
        terms = " + ".join(f"{source}[(i + {u}) * n + j + {v}]" for u, v in near)
        return f"FOR(i, 1, m - 1) FOR(j, 1, n - 1) {to}[i * n + j] = ({terms}) * (T){1 / len(near):.3f};"

    sweeps = sweep("c", "c") if w.chance(0.3) else f"{sweep('d', 'c')} {sweep('c', 'd')}"
    return f"FOR(t, 0, p) {{ {sweeps} }}"


def recurrence(w: Writer) -> str:
    pitch = w.pick("n", "n", "n", str(PITCH))
    left, above = f"c[i * {pitch} + j - 1]", f"c[(i - 1) * {pitch} + j]"
    earlier = w.pick(left, above, f"({left} + {above})", f"({left} < {above} ? {left} : {above})")
    value = f"a[i * {pitch} + j] + {earlier}" + " * (T)0.4" * w.is_float
    return f"{w.loops('i, 1, m', 'j, 1, n')} c[i * {pitch} + j] = {value};"


def two_passes(w: Writer) -> str:
    at = w.pick("i * n + j", "i * n + j", "j * m + i")
    first = f"{w.sum_type} s = 0; FOR(j, 0, n) s += {w.term(f'a[{at}]', 'b[j]')};"
    second = w.pick(f"c[{at}] = a[{at}] - s * b[j];", f"c[j] += s * a[{at}];", f"c[{at}] = a[{at}] * s;")
    return f"FOR(i, 0, m) {{ {first} FOR(j, 0, n) {second} }}"


def neighbours(w: Writer) -> str:
    both = "FOR(i, 0, m) FOR(j, 0, n)"
    first = f"d[i * n + j] = {w.term('a[i * n + j]', w.pick('b[i]', 'b[j]'))};"
    second = w.pick("c[i] += d[i * n + j] * b[j];", "c[j] += d[i * n + j];", "c[i * n + j] += d[i * n + j];")
    return f"{both} {first} {both} {second}"


def triangular_solve(w: Writer) -> str:
    w.only_floats()
    element = w.pick("a[i * m + k]", "a[k * m + i]")
    if w.chance(0.4):
        w.ranges = {"m": (2, LONGEST, 2)}
        row = f"T s = b[i]; FOR(k, 0, i) s -= {element} * c[k]; c[i] = s / (m + a[i * m + i]);"
        return f"FOR(i, 0, m) {{ {row} }}"
    w.ranges["m"] = (2, LONGEST, 2)
    own, other = w.random.choice([("c[i * n + j]", "c[k * n + j]"), ("c[j * m + i]", "c[j * m + k]")])
    update, scale = f"{own} -= {element} * {other};", f"{own} = 1 + {own} / (m + a[i * m + i]);"
    return w.pick(
        f"FOR(j, 0, n) FOR(i, 0, m) {{ FOR(k, 0, i) {update} {scale} }}",
        f"FOR(i, 0, m) {{ FOR(k, 0, i) FOR(j, 0, n) {update} FOR(j, 0, n) {scale} }}",
    )


def tensor(w: Writer) -> str:
    w.ranges = dict.fromkeys("mnp", (2, 140, 1))
    size = {"i": "m", "j": "n", "k": "p"}
    x, y, z = w.random.sample("ijk", 3)
    element = f"a[({x} * {size[y]} + {y}) * {size[z]} + {z}]"
    statement = w.pick(
        f"c[(i * n + j) * p + k] = {w.term(element, 'b[j]')};",
        f"c[i * n + j] += {w.term(element, 'b[k]')};",
        f"c[j] += {w.term(element, 'b[i * p + k]')};",
    )
    return f"{w.loops('i, 0, m', 'j, 0, n', 'k, 0, p')} {statement}"


KINDS: list[Callable[[Writer], str]] = [
    *[elementwise, row_sums, product, window, image_filter, stencil, recurrence, two_passes],
    *[triangular_solve, tensor, neighbours, row_sums, product],
]


def draw_sizes(w: Writer) -> list[Sizes]:
    """Lengths spread evenly on a logarithmic scale, some of them powers of two; and the largest cube."""

    def draw(low: int, high: int) -> int:
        exponent = w.random.uniform(math.log2(low), math.log2(high))
        return int(2 ** (math.floor(exponent) if w.chance(0.15) else exponent))

    def fits(sizes: dict[str, int]) -> bool:
        points = math.prod(size ** w.ranges[name][2] for name, size in sizes.items())
        return bool(w.weight * points <= MOST_INSTANCES)

    drawn: list[dict[str, int]] = []
    while len(drawn) < RANDOM_SIZES:
        sizes = {name: draw(low, high) for name, (low, high, _) in w.ranges.items()}
        drawn += [sizes] * fits(sizes)
    largest = {name: high for name, (_, high, _) in w.ranges.items()}
    while not fits(largest):
        largest = {name: size * 9 // 10 for name, size in largest.items()}
    return sorted({(it.get("m", 1), it.get("n", 1), it.get("p", 1)) for it in [*drawn, largest]})


def nest(number: int) -> Nest:
    writer, kind = Writer(number), KINDS[number % len(KINDS)]
    body = kind(writer)
    return Nest(number, kind.__name__, writer.element, writer.random.choice(FLAGS), body, draw_sizes(writer))
