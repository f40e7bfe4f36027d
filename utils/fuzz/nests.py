"""Nests as textbooks have them, with random bounds, operands and extra statements."""

from __future__ import annotations

from dataclasses import replace

from pieces import COUNTERS, Pieces, Scope, at, mean
from program import (
    LOCAL,
    MATRICES,
    SCALARS,
    VECTORS,
    Assign,
    Binary,
    Block,
    Choice,
    Chosen,
    Compare,
    Condition,
    Either,
    Element,
    If,
    Index,
    Local,
    Number,
    Place,
    Scalar,
    Simple,
    Test,
    Value,
)


class Nests(Pieces):
    def free_nest(self, scope: Scope = (), depth: int = 0) -> Block:
        """A nest with statements between its loops, and now and then two loops side by side."""
        depth = depth or self.rng.choice([1, 2, 2, 2, 2, 3, 3, 4])
        inner = (*scope, COUNTERS[len(scope)])
        if depth == 1:
            body = self.statements(inner, 1, 1, 2, 3)
        else:
            body = self.statements(inner, 0, 0, 1) + self.free_nest(inner, depth - 1)
            body += self.free_nest(inner, 1) if self.chance(0.15) else ()
            body += self.statements(inner, 0, 0, 1)
        loop = self.loop(scope, body, short=depth == 4)
        return (If(self.condition(scope), (loop,)),) if scope and self.chance(0.1) else (loop,)

    def product(self, outer: Scope = ()) -> Block:
        """A contraction, with any order of loops and operands and now and then another semiring."""
        rng = self.rng
        counters = COUNTERS[len(outer) :][:3]
        i, j, k = (at(counter) for counter in rng.sample(counters, 3))
        out, other = rng.sample(MATRICES[:3], 2)
        cell = Element(out, i, j)
        left = Element(
            "W", *rng.choice([(i, k), (i, k), (k, i)]), plane=at(COUNTERS[0]) if outer else Index()
        )
        right = Element(out if self.chance(0.15) else other, *rng.choice([(k, j), (k, j), (j, k)]))
        flipped = Choice(self.flag(), right, replace(right, row=right.column, column=right.row))
        plus, times = rng.choice([("+", "*")] * 4 + [("-", "*"), ("min", "+"), ("max", "-")])
        scales: list[Value] = [Number(5), Scalar("s2")]
        scaled = Binary(rng.choice("**+"), rng.choice(scales), rng.choice([left, right]))
        factors: tuple[Value, Value] = (left, flipped if self.chance(0.08) else right)
        term = Binary(times, *((scaled, factors[1]) if self.chance(0.3) else factors))
        update: Block = (Assign(cell, Binary(plus, cell, term)),)
        update += self.statements((*outer, *counters), 0, 0, 0, 1)
        return self.loops(3, update, outer, plain=self.chance(0.5))

    def skipping_product(self) -> Block:
        """Tests a factor before the innermost loop, as the reference BLAS do."""
        rng = self.rng
        out, other = rng.sample(MATRICES[:3], 2)
        factor = self.either_way(rng.choice(["W", "W", "W", out, other]), at("i"), at("j"))
        cell, row = (
            Element(out, at("i"), at("k")),
            Element(out if self.chance(0.2) else other, at("j"), at("k")),
        )
        held = self.scalar() if self.chance(0.5) else None
        update: Block = (Assign(cell, Binary(rng.choice("+-"), cell, Binary("*", held or factor, row))),)
        body = self.loops(1, update + self.statements(tuple("ijk"), 0, 0, 0, 1), ("i", "j"), self.chance(0.6))
        body = (Assign(held, Binary("*", Number(5), factor)), *body) if held else body
        nonzero, other_test = Test("!=", factor, Number(0)), self.condition(("i", "j"))
        tests: list[Condition] = [nonzero] * 4
        tests += [Compare("!=", at("i"), at("j")), other_test, Either(nonzero, other_test)]
        guarded = If(rng.choice(tests), body, self.statements(("i", "j"), 0, 0, 0, 1))
        return self.loops(2, (guarded,), plain=self.chance(0.6))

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
            after += (Assign(cell, self.rng.choice([total, total, mean(total, cell), self.applied(total)])),)
        middle = self.loops(1, update + self.statements(inner, 0, 0, 1), outer)
        return self.loops(len(outer), before + middle + self.statements(outer, 0, 0, 0, 1) + after)

    def reduction(self) -> Block:
        """A nest that writes no memory."""
        total = self.scalar()
        term = self.either_way(self.rng.choice(MATRICES), at("i"), at("j"))
        return self.loops(2, (Assign(total, Binary(self.rng.choice(["+", "+", "max"]), total, term)),))

    def stencil(self) -> Block:
        rng = self.rng
        planar = self.chance(0.6)
        first, second = rng.sample(MATRICES[:3] if planar else VECTORS, 2)
        border = rng.choice(
            ["", "", "", "", "clamp", "wrap", "periodic", "periodic", "least", "most", "upwind"]
        )
        if (self.signed and self.chance(0.1)) or (self.outline.language == "rust" and self.chance(0.3)):
            border = "bounded"
        turns = rng.choice(["", "", "", "swap", "parity", "table"]) if not planar else ""

        def point(array: str, row: int, column: int, twist: str = "") -> Place:
            if turns in ("parity", "table"):
                return Chosen(turns, at("i", VECTORS.index(array)), at("j", row, twist))
            return Element(array, at("j", row, twist), at("k", column, twist) if planar else Index())

        body: Block = ()
        both = [(first, second), (second, first)]
        for source, target in rng.choice([[(first, first)], both[:1], both[:1], both]):
            taps = [point(source, rng.randint(0, 2), rng.randint(0, 2), border) for _ in range(3)]
            sweep: Block = (Assign(point(target, 1, 1), mean(mean(taps[0], taps[1]), taps[2])),)
            if self.chance(0.15):
                sweep += (Assign(Scalar("s1"), Binary("+", Scalar("s1"), Binary("*", taps[0], taps[1]))),)
            if border in ("periodic", "bounded"):
                sweep = (self.plain_loop("k", "n", sweep),) if planar else sweep
                body += (self.plain_loop("j", "n", sweep),)
            else:
                body += self.loops(1 + planar, sweep, ("i",), plain=True)
        body += (Simple("swap"),) * (turns == "swap")
        body += self.whole_copy(first, second) if planar and self.chance(0.6) else ()
        return (self.loop((), body, plain=True, short=self.chance(0.4)),)

    def whole_copy(self, target: str, source: str) -> Block:
        """Copies a matrix back in one loop over all its elements."""
        if any(self.outline.layouts[MATRICES.index(name)] != "flat" for name in (target, source)):
            return ()
        copy = Assign(Element(target, Index(), at("j")), Element(source, Index(), at("j")))
        return (replace(self.plain_loop("j", "n", (copy,)), stops=(at("n", twist="whole"),)),)

    def scratch(self) -> Block:
        """A row that each outer iteration fills and then uses."""
        rng = self.rng
        name = rng.choice((*VECTORS, LOCAL, LOCAL))
        scope = ("i", "j")
        fill = self.plain_loop(
            "j", rng.choice("nm"), (Assign(Element(name, at("j")), mean(self.leaf(scope), self.leaf(scope))),)
        )
        cell, offset = self.element(scope, MATRICES[:3]), rng.choice([0, 0, 0, 1])
        use: Block = (Assign(cell, mean(cell, Element(name, at("j", offset)))),)
        second = replace(fill, body=use + self.statements(scope, 0, 0, 1), backward=self.chance(0.2))
        if name != LOCAL:
            return self.loops(1, (fill, second))
        # Memory of the kernel's own library would be of no use.
        storage = rng.choice(["fixed", "variable", *["heap"] * 2 * (not self.outline.own_library)])
        has_jumps = self.oddness > 0
        local = Local(storage, (fill, second), cleared=offset > 0 or has_jumps)
        if self.chance(0.6):
            return self.loops(1, (local,))
        return (replace(local, body=self.loops(1, local.body), cleared=True, escapes=self.chance(0.3)),)
