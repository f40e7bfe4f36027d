"""Makes a random program from a seed."""

from __future__ import annotations

import random
from dataclasses import replace

from program import (
    ELEMENTS,
    MATRICES,
    MAX_SIZE,
    SCALARS,
    SIGNED,
    VECTORS,
    Assign,
    Binary,
    Block,
    Call,
    Compare,
    Converted,
    Element,
    Exceeds,
    If,
    Index,
    Leave,
    Loop,
    Number,
    Program,
    Scalar,
    Statement,
    Swap,
    Switch,
    Value,
)

Scope = tuple[str, ...]
COUNTERS = "ijkl"
BASES = {
    "int": (2**31 - 65, -(2**31) + 8, -20),
    "long": (2**63 - 65, -(2**63) + 8, 2**31 - 20, -20),
    "unsigned": (2**32 - 65, 2**31 - 20),
    "size_t": (-65, 2**63 - 20, 2**32 - 20),
}


def at(name: str, offset: int = 0) -> Index:
    return Index(((name, 1),), offset)


def mean(left: Value, right: Value) -> Value:
    return Binary("+", Binary("*", left, Number(7)), Binary("*", right, Number(9)))


def with_whole_overlaps(program: Program) -> Program:
    """C lets structs overlap only as wholes, and each has three elements."""
    calls = (
        replace(call, overlap=(call.overlap + 2) // 3 * 3) if call.overlap > 0 else call
        for call in program.calls
    )
    return replace(program, calls=tuple(calls))


class Generator:
    def __init__(self, seed: int, languages: list[str]) -> None:
        self.rng = random.Random(seed)
        self.language = "rust" if "rust" in languages and (self.chance(0.15) or "c" not in languages) else "c"
        self.size_type = (
            "size_t" if self.language == "rust" else self.rng.choice(["int", "int", "long", *BASES])
        )
        # Sizes and counters may be negative only where all their types are signed.
        self.signed = self.size_type in SIGNED and self.chance(0.7)
        # Each oddity tends to keep a nest from being optimized, so a program has few or none.
        self.oddness = self.rng.choice([0, 0, 0.03, 0.06, 0.15])

    def chance(self, probability: float) -> bool:
        return self.rng.random() < probability

    def odd(self, weight: float = 1) -> bool:
        return self.chance(self.oddness * weight)

    def program(self) -> Program:
        rng = self.rng
        layouts = ["vla", "vla", "fixed", "fixed", "flat", "flat", "records", "rows"]
        usual = rng.choice(layouts)
        program = Program(
            language=self.language,
            element=rng.choice((*ELEMENTS, "double", "float", "uint32_t")),
            size_type=self.size_type,
            layouts=tuple(rng.choice(layouts) if self.odd(2) else usual for _ in MATRICES),
            body=tuple(statement for _ in range(rng.choice([1, 1, 2])) for statement in self.nest()),
            calls=self.calls(),
            restrict=self.chance(0.5),
            misaligned=self.chance(0.1),
            sizes_in_memory=self.chance(0.15),
            pointers_in_memory=self.chance(0.15),
        )
        return with_whole_overlaps(program) if "records" in program.layouts else program

    def calls(self) -> tuple[Call, ...]:
        rng = self.rng

        def size() -> int:
            return rng.choice([rng.randint(2, 9), rng.randint(15, MAX_SIZE), rng.randint(31, MAX_SIZE)])

        least = -3 if self.signed else 0
        calls = [Call(least, size(), 1), Call(size(), least, 2), Call(size(), size(), 0), Call(1, 1, 1)]
        calls += [Call(size(), size(), rng.randint(1, 3)) for _ in range(3)]
        calls += [Call(MAX_SIZE, rng.randint(33, MAX_SIZE), 2)]
        calls += [Call(size(), size(), 2, base=base) for base in BASES[self.size_type]]
        if self.language == "rust":
            return (*calls, Call(size(), size(), 2, length=rng.randint(0, 600)))
        return (*calls, *(Call(size(), size(), 2, overlap=shift) for shift in (0, rng.choice([1, 3, 50]))))

    def nest(self) -> Block:
        kinds = [self.free_nest] * 4 + [
            self.product,
            self.product,
            self.accumulation,
            self.stencil,
            self.scratch,
        ]
        return self.rng.choice(kinds)()

    def loop(self, scope: Scope, body: Block, plain: bool = False, short: bool = False) -> Loop:
        """The loop of the counter that follows `scope`."""
        rng = self.rng
        start, stops = Index(), (at("t" if short else rng.choice("nnm")),)
        loop = Loop(COUNTERS[len(scope)], self.size_type, start, stops, body)
        shape = rng.random() if not (plain or short) else 1
        if scope and shape < 0.12:
            loop = replace(loop, stops=(at(rng.choice(scope), rng.randint(0, 2)),))
        elif scope and shape < 0.24:
            loop = replace(loop, start=at(rng.choice(scope), rng.randint(0, 1)))
        elif scope and shape < 0.3:
            loop = replace(loop, start=at(scope[-1]), stops=(*stops, at(scope[-1], rng.randint(2, 20))))
        elif shape < 0.36:
            loop = replace(loop, stops=(at("n"), at("m")))
        elif shape < 0.44:
            loop = replace(loop, stops=(Index(constant=rng.choice([1, 2, 3, 8, 17, 33])),))
        elif shape < 0.52:
            loop = replace(
                loop, start=Index(constant=rng.randint(-3 * self.signed, 3)), margin=rng.randint(0, 2)
            )
        if self.odd(2) and self.language == "c":
            loop = replace(
                loop, type=rng.choice(SIGNED + ("unsigned", "size_t", "unsigned char") * (not self.signed))
            )
        elif self.odd(2) and self.language == "c":
            loop = replace(loop, biased=True)
        return replace(
            loop,
            step=rng.choice([2, 3]) if self.chance(0.08) else 1,
            backward=self.chance(0.12),
            inclusive=self.chance(0.08),
            assumes=self.odd(),
        )

    def loops(self, depth: int, body: Block, outer: Scope = (), plain: bool = False) -> Block:
        for level in reversed(range(len(outer), len(outer) + depth)):
            body = (self.loop(tuple(COUNTERS[:level]), body, plain),)
        return body

    def index(self, counter: str, scope: Scope) -> Index:
        rng = self.rng
        kind = rng.random()
        if self.odd(0.7):
            return Index(((counter, 1),), twist=rng.choice(["half", "mod", "square", "clamp", "wrap"]))
        if self.odd():
            other = rng.choice([*scope, "n"])
            return Index(((other, 1), (counter, rng.choice([1, -1]))), rng.randint(-2, 2))
        if kind < 0.06:
            return Index(constant=rng.randint(0, 3))
        return at(counter, rng.randint(1, 3) if kind < 0.3 else 0)

    def element(self, scope: Scope, arrays: tuple[str, ...] = MATRICES[:3] + VECTORS) -> Element:
        array = self.rng.choice(arrays)
        if not scope:
            return Element(array, Index(constant=self.rng.randint(0, 3)))
        order = list(scope[-2:]) if self.chance(0.6) else self.rng.sample(scope, min(2, len(scope)))
        if array in VECTORS:
            return Element(array, self.index(self.rng.choice(order), scope))
        return Element(
            array, self.index(order[0], scope), self.index(order[-1], scope), self.rng.randrange(3)
        )

    def scalar(self) -> Scalar:
        return Scalar(self.rng.choice(SCALARS))

    def leaf(self, scope: Scope) -> Value:
        kind = self.rng.random()
        if kind < 0.15:
            return self.scalar()
        if kind < 0.2 and scope:
            return Converted(at(self.rng.choice(scope)))
        if kind < 0.25:
            return Number(self.rng.choice([0, 0, 3, 16]))
        return self.element(scope)

    def assignment(self, scope: Scope) -> Assign:
        rng = self.rng
        target = self.scalar() if self.chance(0.22) else self.element(scope)
        kind = rng.random()
        value = self.leaf(scope)
        if self.odd():
            value = Binary("over", value, Converted(at(rng.choice("nmt"))))
        if kind < 0.3:
            value = Binary(rng.choice("++-"), target, Binary("*", self.element(scope, ("W",)), value))
        elif kind < 0.4:
            value = Binary(rng.choice(["min", "max", "+"]), target, value)
        elif kind < 0.8:
            value = mean(target if self.chance(0.5) else self.leaf(scope), value)
        return Assign(target, value)

    def condition(self, scope: Scope) -> Compare | Exceeds:
        rng = self.rng
        if not scope or self.chance(0.35):
            return Exceeds(self.element(scope), self.leaf(scope))
        left = Index(((rng.choice(scope), rng.choice([1, 1, 2])),), twist="mod" * self.chance(0.2))
        right = rng.choice(
            [at(rng.choice([*scope, "n", "m"]), rng.randint(0, 2)), Index(constant=rng.randint(0, 9))]
        )
        return Compare(rng.choice(["<", ">", "==", "!=", "<="]), left, right)

    def statement(self, scope: Scope) -> Statement:
        if self.odd(0.6) and scope:
            return If(
                Compare(">", at(self.rng.choice(scope)), Index(constant=self.rng.choice([36, 60]))),
                (Leave(),),
            )
        if self.chance(0.04) and scope and self.language == "c":
            subject = Converted(at(self.rng.choice(scope))) if self.chance(0.3) else self.element(scope)
            return Switch(subject, (self.assignment(scope),), (self.assignment(scope),))
        if self.chance(0.18):
            otherwise = (self.assignment(scope),) if self.chance(0.35) else ()
            return If(self.condition(scope), (self.assignment(scope),), otherwise)
        return self.assignment(scope)

    def statements(self, scope: Scope, *counts: int) -> Block:
        return tuple(self.statement(scope) for _ in range(self.rng.choice(counts)))

    def free_nest(self, scope: Scope = (), depth: int = 0) -> Block:
        """A nest with statements between its loops, and now and then two loops side by side."""
        depth = depth or self.rng.choice([1, 2, 2, 2, 3, 3, 4])
        inner = (*scope, COUNTERS[len(scope)])
        if depth == 1:
            body = self.statements(inner, 1, 1, 2, 3)
        else:
            body = self.statements(inner, 0, 0, 1) + self.free_nest(inner, depth - 1)
            body += self.free_nest(inner, 1) if self.chance(0.15) else ()
            body += self.statements(inner, 0, 0, 1)
        loop = self.loop(scope, body, short=depth == 4)
        return (If(self.condition(scope), (loop,)),) if scope and self.chance(0.06) else (loop,)

    def product(self) -> Block:
        """A contraction, with any order of loops and operands and now and then another semiring."""
        rng = self.rng
        i, j, k = (at(counter) for counter in rng.sample("ijk", 3))
        out, other = rng.sample(MATRICES[:3], 2)
        cell = Element(out, i, j)
        left = Element("W", *rng.choice([(i, k), (i, k), (k, i)]))
        right = Element(out if self.chance(0.15) else other, *rng.choice([(k, j), (k, j), (j, k)]))
        plus, times = rng.choice([("+", "*")] * 4 + [("-", "*"), ("min", "+"), ("max", "-")])
        update: Block = (Assign(cell, Binary(plus, cell, Binary(times, left, right))),)
        return self.loops(3, update + self.statements(tuple("ijk"), 0, 0, 0, 1), plain=self.chance(0.5))

    def accumulation(self) -> Block:
        """Sums kept in scalars across an inner loop, as people and LICM write them."""
        outer = tuple(COUNTERS[: self.rng.choice([1, 2])])
        inner = (*outer, COUNTERS[len(outer)])
        before: Block = ()
        update: Block = ()
        after: Block = ()
        for name in self.rng.sample(SCALARS, self.rng.choice([1, 1, 2])):
            total, cell = Scalar(name), self.element(outer)
            before += (Assign(total, self.rng.choice([Number(0), cell, self.leaf(outer)])),)
            term = Binary("*", self.element(inner, ("W",)), self.leaf(inner))
            step = Assign(total, Binary(self.rng.choice(["+", "+", "-", "max"]), total, term))
            update += (If(self.condition(inner), (step,)) if self.chance(0.2) else step,)
            update += (Assign(cell, total),) if self.chance(0.15) else ()
            after += (Assign(cell, self.rng.choice([total, total, mean(total, cell)])),)
        middle = self.loops(1, update + self.statements(inner, 0, 0, 1), outer)
        return self.loops(len(outer), before + middle + self.statements(outer, 0, 0, 0, 1) + after)

    def stencil(self) -> Block:
        rng = self.rng
        planar = self.chance(0.6)
        first, second = rng.sample(MATRICES[:3] if planar else VECTORS, 2)

        border = rng.choice(["", "", "", "clamp", "wrap"])

        def point(array: str, row: int, column: int, twist: str = "") -> Element:
            across = replace(at("k", column), twist=twist) if planar else Index()
            return Element(array, replace(at("j", row), twist=twist), across)

        body: Block = ()
        for source, target in rng.choice(
            [[(first, first)], [(first, second)], [(first, second), (second, first)]]
        ):
            taps = [point(source, rng.randint(0, 2), rng.randint(0, 2), border) for _ in range(3)]
            sweep = Assign(point(target, 1, 1), mean(mean(taps[0], taps[1]), taps[2]))
            body += self.loops(1 + planar, (sweep,), ("i",), plain=True)
        body += (Swap(),) if not planar and self.chance(0.3) else ()
        return (self.loop((), body, plain=True, short=self.chance(0.4)),)

    def scratch(self) -> Block:
        """A row that each outer iteration fills and then uses."""
        name = self.rng.choice(VECTORS)
        scope = ("i", "j")
        fill = self.loop(
            ("i",), (Assign(Element(name, at("j")), mean(self.leaf(scope), self.leaf(scope))),), True
        )
        cell = self.element(scope, MATRICES[:3])
        use: Block = (Assign(cell, mean(cell, Element(name, at("j", self.rng.choice([0, 0, 0, 1]))))),)
        return self.loops(1, (fill, replace(fill, body=use + self.statements(scope, 0, 0, 1))))


def generate(seed: int, languages: list[str]) -> Program:
    return Generator(seed, languages).program()
