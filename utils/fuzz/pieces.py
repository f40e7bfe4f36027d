"""Random loops, subscripts, values and statements, from which nests are put together."""

from __future__ import annotations

import random
from dataclasses import replace

from program import (
    MATRICES,
    SCALARS,
    SIGNED,
    SMALL,
    VECTORS,
    WEIGHTS,
    Applied,
    Assign,
    Binary,
    Block,
    Choice,
    Chosen,
    Compare,
    Condition,
    Converted,
    Element,
    If,
    Index,
    Loop,
    Number,
    Place,
    Program,
    Scalar,
    Simple,
    Statement,
    Switch,
    Tell,
    Test,
    Value,
)

Scope = tuple[str, ...]
COUNTERS = "ijkl"
TWISTS = (
    "half",
    "mod",
    "square",
    "clamp",
    "wrap",
    "least",
    "most",
    "ring",
    "flipped",
    "stepped",
    "shifted",
    "upwind",
    "indirect",
)


def at(name: str, offset: int = 0, twist: str = "") -> Index:
    return Index(((name, 1),), offset, twist)


def mean(left: Value, right: Value) -> Value:
    return Binary("+", Binary("*", left, Number(7)), Binary("*", right, Number(9)))


def added(total: Place, left: Value, right: Value) -> Assign:
    return Assign(total, Binary("+", total, Binary("*", left, right)))


class Pieces:
    def __init__(self, rng: random.Random, outline: Program, signed: bool) -> None:
        """`outline` is the program without its body. Only if `signed` may sizes and counters be negative."""
        self.rng, self.outline, self.signed = rng, outline, signed
        self.is_c = outline.language in ("c", "c++")
        # Fortran and `vector` take no subscript below 0.
        self.has_negative_subscripts = outline.language != "fortran" and "vectors" not in outline.layouts
        # Each oddity tends to keep a nest from being optimized, so a program has few or none.
        self.oddness = rng.choice([0, 0, 0.03, 0.06, 0.15])

    def chance(self, probability: float) -> bool:
        return self.rng.random() < probability

    def odd(self, weight: float = 1) -> bool:
        return self.chance(self.oddness * weight)

    def plain_loop(self, counter: str, stop: str, body: Block) -> Loop:
        return Loop(counter, self.outline.size_type, Index(), (at(stop),), body)

    def loop(self, scope: Scope, body: Block, plain: bool = False, short: bool = False) -> Loop:
        """The loop of the counter that follows `scope`."""
        rng = self.rng
        loop = self.plain_loop(COUNTERS[len(scope)], "t" if short else rng.choice("nnm"), body)
        shape = rng.random() if not (plain or short) else 1
        if scope and shape < 0.12:
            loop = replace(loop, stops=(at(rng.choice(scope), rng.randint(0, 2)),))
        elif scope and shape < 0.24:
            loop = replace(loop, start=at(rng.choice(scope), rng.randint(0, 1)))
        elif scope and shape < 0.3:
            loop = replace(loop, start=at(scope[-1]), stops=(*loop.stops, at(scope[-1], rng.randint(2, 20))))
        elif shape < 0.36:
            loop = replace(loop, stops=(at("n"), at("m")))
        elif shape < 0.44:
            loop = replace(loop, stops=(Index(constant=rng.choice([1, 2, 3, 8, 17, 33])),))
        elif shape < 0.52:
            start = Index(constant=rng.randint(-3 * self.signed, 3))
            loop = replace(loop, start=start, margin=rng.randint(0, 2))
        if self.odd(2) and self.is_c:
            types = SIGNED + ("unsigned", "size_t", "unsigned char") * (not self.signed)
            fitting = [name for name in types if "char" not in name or self.outline.largest == SMALL]
            loop = replace(loop, type=rng.choice(fitting))
        elif self.odd(2) and self.is_c:
            loop = replace(loop, biased=True)
        return replace(
            loop,
            step=rng.choice([2, 3]) if self.chance(0.08) else 1,
            backward=self.chance(0.12),
            inclusive=self.chance(0.08),
            assumes=self.odd(),
            directive=rng.choice(["unroll", "no unroll", "no vectorize"]) if self.odd(0.5) else "",
        )

    def loops(self, depth: int, body: Block, outer: Scope = (), plain: bool = False) -> Block:
        for level in reversed(range(len(outer), len(outer) + depth)):
            body = (self.loop(tuple(COUNTERS[:level]), body, plain),)
        return body

    def index(self, counter: str, scope: Scope) -> Index:
        rng = self.rng
        kind = rng.random()
        if self.odd():
            twists = [
                *TWISTS,
                *["narrow"] * self.has_negative_subscripts,
                *["packed"] * (self.outline.largest == SMALL),
            ]
            return at(counter, twist=rng.choice(twists))
        if self.odd():
            least = -self.has_negative_subscripts
            terms = (rng.choice([*scope, "n"]), 1), (counter, rng.choice([1, least or 1]))
            return Index(terms, rng.randint(2 * least, 2))
        if kind < 0.06:
            return Index(constant=rng.randint(0, 3))
        return at(counter, rng.randint(1, 3) if kind < 0.3 else 0)

    def element(self, scope: Scope, arrays: tuple[str, ...] = MATRICES[:3] + VECTORS) -> Element:
        rng = self.rng
        array = rng.choice(arrays)
        if not scope:
            return Element(array, Index(constant=rng.randint(0, 3)))
        order = list(scope[-2:]) if self.chance(0.6) else rng.sample(scope, min(2, len(scope)))
        if array not in MATRICES:
            return Element(array, self.index(rng.choice(order), scope))
        plane = at(scope[0]) if len(scope) > 2 and self.chance(0.3) else Index()
        return Element(
            array, self.index(order[0], scope), self.index(order[-1], scope), rng.randrange(3), plane
        )

    def either_way(self, array: str, first: Index, second: Index) -> Element:
        """An element of a matrix, or of its transpose."""
        return Element(array, first, second) if self.chance(0.5) else Element(array, second, first)

    def chosen(self, scope: Scope) -> Chosen:
        rng = self.rng
        selector = at(rng.choice(scope), twist=rng.choice(["", "indirect", "indirect"]))
        return Chosen(rng.choice(["parity", "table", "copied table"]), selector, self.index(scope[-1], scope))

    def scalar(self) -> Scalar:
        return Scalar(self.rng.choice(SCALARS))

    def applied(self, argument: Value) -> Applied:
        return Applied(self.rng.choice(["squash", "sqrt", "exp"]), argument)

    def leaf(self, scope: Scope) -> Value:
        kind = self.rng.random()
        if self.odd(0.3) and scope:
            return self.chosen(scope)
        if self.odd(0.4):
            return self.applied(self.element(scope))
        if self.odd(0.4):
            return Choice(self.condition(scope), self.element(scope), self.element(scope))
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
            weight = self.element(scope, ("W", "W", WEIGHTS))
            value = Binary(rng.choice("++-"), target, Binary("*", weight, value))
        elif kind < 0.4:
            value = Binary(rng.choice(["min", "max", "+"]), target, value)
        elif kind < 0.8:
            value = mean(target if self.chance(0.5) else self.leaf(scope), value)
        return Assign(target, value, whole=self.chance(0.5))

    def flag(self) -> Compare:
        return Compare(self.rng.choice(["==", "!="]), at("flag"), Index())

    def condition(self, scope: Scope) -> Condition:
        rng = self.rng
        if self.chance(0.1):
            return self.flag()
        if self.chance(0.1):
            return Test("!=", self.element(scope, ("W", WEIGHTS)), Number(0))
        if not scope or self.chance(0.3):
            return Test(">", self.element(scope), self.leaf(scope))
        left = Index(((rng.choice(scope), rng.choice([1, 1, 2])),), twist="mod" * self.chance(0.2))
        right = rng.choice(
            [at(rng.choice([*scope, "n", "m"]), rng.randint(0, 2)), Index(constant=rng.randint(0, 9))]
        )
        return Compare(rng.choice(["<", ">", "==", "!=", "<="]), left, right)

    def irregular(self, scope: Scope) -> Statement:
        """What no polyhedral model holds: a call, a way out, or a store that may change a size."""
        rng = self.rng
        kind = rng.choice(["tell", "tell", "leave", "leave", "break", "continue", "return", "resize"])
        if kind == "tell" or not scope:
            return Tell(self.leaf(scope))
        if kind == "resize":
            return Simple(kind)
        late = Compare(">", at(rng.choice(scope)), Index(constant=rng.choice([36, 60])))
        return If(late if self.chance(0.6) else self.condition(scope), (Simple(kind),))

    def switched_off(self, scope: Scope) -> Statement:
        """A call behind a flag, as for a log."""
        return If(self.flag(), (Tell(self.leaf(scope)),))

    def statement(self, scope: Scope) -> Statement:
        if self.odd():
            return self.irregular(scope)
        if self.chance(0.03):
            return self.switched_off(scope)
        if self.chance(0.04) and scope and self.is_c:
            subject = (
                at(self.rng.choice([*scope, "t"]), twist="mod") if self.chance(0.4) else self.element(scope)
            )
            return Switch(subject, (self.assignment(scope),), (self.assignment(scope),))
        if self.chance(0.18):
            otherwise = (self.assignment(scope),) if self.chance(0.35) else ()
            return If(self.condition(scope), (self.assignment(scope),), otherwise)
        return self.assignment(scope)

    def statements(self, scope: Scope, *counts: int) -> Block:
        return tuple(self.statement(scope) for _ in range(self.rng.choice(counts)))
