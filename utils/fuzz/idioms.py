"""Nests with directives, memory of their own, or something irregular beside them."""

from __future__ import annotations

from dataclasses import replace

from filters import Filters
from pieces import COUNTERS, Scope, added, at, mean
from program import (
    LOCAL,
    MATRICES,
    REALS,
    WEIGHTS,
    WORKSPACE,
    Assign,
    Binary,
    Block,
    Converted,
    Element,
    If,
    Index,
    Indivisible,
    Local,
    Number,
    Run,
    Scalar,
    Tell,
    Value,
)


class Idioms(Filters):
    def fields(self) -> Block:
        """Stores to neighbouring fields or interleaved columns, perhaps from a row that data picks."""
        rng = self.rng
        out, source = rng.sample(MATRICES[:3], 2)
        count, row = rng.randint(2, 4), at("i", twist=rng.choice(["", "", "indirect"]))
        is_record = self.outline.layouts[MATRICES.index(out)] == "records"

        def field(array: str, row: Index, k: int) -> Element:
            return (
                Element(array, row, at("j"), k % 3)
                if is_record
                else Element(array, row, Index((("j", count),), k))
            )

        factor = self.element(("i",), ("W", WEIGHTS))
        stored = rng.sample(range(count), count - self.chance(0.2))
        body = tuple(
            added(field(out, at("i"), k), factor, field(source, row, rng.randrange(count))) for k in stored
        )
        return self.loops(2, body, plain=self.chance(0.7))

    def temporary(self) -> Block:
        """A buffer for a product, which each outer iteration allocates, or which lives across a call."""
        rng = self.rng
        total, out = Element(LOCAL, at("k")), Element(rng.choice("AC"), at("i"), at("k"))
        size = rng.choice("nm")
        update = self.plain_loop(
            "k", size, (added(total, Element("W", at("i"), at("j")), Element("B", at("j"), at("k"))),)
        )
        body: Block = (
            self.plain_loop("j", "n", (update,)),
            self.plain_loop("k", size, (Assign(out, mean(out, total)),)),
        )
        storage = rng.choice(["fixed", "variable", *["heap"] * 2 * (not self.outline.own_library)])
        if self.chance(0.7):
            return self.loops(1, (Local(storage, body),), plain=True)
        return (Local(storage, self.loops(1, (*body, Tell(Element(LOCAL, Index()))), plain=True)),)

    def row_by_row(self) -> Block:
        """A `memset`, a `memcpy` or an inlined function on each row, beside loops over that row."""
        rng = self.rng
        kind = rng.choice(["fill", "copy", "move", "move rows", "smooth", "smooth"])
        # Only C is sure not to overlap another array.
        target = rng.choice(MATRICES[:3]) if kind in ("fill", "move") else "C"
        source = rng.choice(MATRICES if kind == "move" else "ABW")
        shift = Index(constant=rng.choice([0, 0, 1]))
        run = Run(kind, Element(target, at("i"), shift), Element(source, at("i", rng.randint(0, 1))), at("m"))
        cell = Element(target, at("i"), at("k"))
        update = added(cell, Element("W", at("i"), at("j")), Element(rng.choice("AB"), at("j"), at("k")))
        loops = (
            self.loops(2, (update,), ("i",), plain=True) if self.chance(0.7) else self.free_nest(("i",), 1)
        )
        return self.loops(1, (run, *loops) if self.chance(0.7) else (*loops, run), plain=True)

    def transposition(self) -> Block:
        out, source = self.rng.sample(MATRICES[:3], 2)
        copy = Assign(Element(out, at("i"), at("j")), Element(source, at("j"), at("i")), whole=True)
        return self.loops(2, (copy, *self.statements(("i", "j"), 0, 0, 1)))

    def ragged(self) -> Block:
        """An inner loop as long as its row, which may be skipped so that the table is never read."""
        rng = self.rng
        cell, out = Element(rng.choice(MATRICES), at("i"), at("j")), self.element(("i",))
        inner = replace(self.plain_loop("j", "m", (added(out, Element(WEIGHTS, at("j")), cell),)), row=cell)
        if self.chance(0.5):
            target = Element(rng.choice("AC"), at("i"), at("j"))
            update = replace(
                inner,
                counter="k",
                body=(added(target, Element("W", at("i"), at("k")), Element("B", at("k"), at("j"))),),
            )
            return self.loops(2, (replace(update, row=Element("W", at("i"))),), plain=True)
        body = (Assign(out, self.leaf(("i",))), If(self.flag(), (inner,)) if self.chance(0.5) else inner)
        return self.loops(1, body, plain=True)

    def independent(self) -> Block:
        """A nest whose directive rightly says that iterations are independent: it writes only C[i][j]."""
        rng = self.rng
        threads = ["parallel", "parallel", "collapse", "parallel simd"] * (not self.outline.own_library)
        directive = rng.choice([*threads, "simd", "ivdep", "vectorize", "concurrent"])
        cell = Element("C", at("i"), at("j"))
        taps = [self.either_way(rng.choice("ABW"), at("i", rng.randint(0, 2)), at("j")) for _ in "ab"]
        firsts: list[Value] = [cell, self.applied(taps[0]), taps[0]]
        body: Block = (Assign(cell, mean(rng.choice(firsts), taps[1])),)
        factors = (
            Element("W", at("i"), at("k")),
            self.either_way(rng.choice("AB"), at("k"), at("j")),
        )
        shape = rng.choice(["sweep", "inner sum", "outer sum"])
        if shape == "inner sum" and directive in ("parallel", "collapse"):
            total = Scalar("s0")
            sums = self.plain_loop("k", "m", (added(total, *factors),))
            body = (Assign(total, Number(0)), sums, Assign(cell, total))
        elif shape == "outer sum" and directive != "collapse":
            body = (added(cell, *factors),)
        on_outer = directive in ("parallel", "collapse")
        inner = replace(self.plain_loop("j", rng.choice("nm"), body), directive="" if on_outer else directive)
        if shape == "outer sum" and directive != "collapse":
            inner = self.plain_loop("k", "n", (inner,))
        outer = replace(self.plain_loop("i", "n", (inner,)), directive=directive if on_outer else "")
        return (Indivisible((outer,)),)

    def workspace(self) -> Block:
        """Uses one piece of memory for values of one type, and then for those of another."""
        rng = self.rng
        body: Block = ()
        for name in rng.sample(WORKSPACE, 2):
            place, flipped = rng.sample([(at("i"), at("j")), (at("j"), at("i"))], 2)
            value: Value = Converted(Index((("i", rng.randint(1, 3)), ("j", 1))))
            value = Binary("+", value, Element("W", *flipped)) if self.outline.element in REALS else value
            cell = Element("C", *rng.choice([place, flipped]))
            use = Assign(cell, mean(cell, Element(name, *rng.choice([place, flipped]))))
            for statement in (Assign(Element(name, *place), value), use):
                body += (self.plain_loop("i", "n", (self.plain_loop("j", "n", (statement,)),)),)
        return (Indivisible(body),)

    def beside_irregular(self) -> Block:
        """A regular nest in a loop that also does something irregular."""
        scope = ("i",)
        batched = self.chance(0.5)
        nest = self.product(scope) if batched else self.free_nest(scope, 2)
        other = self.rng.choice([(self.irregular(scope),), self.scan(scope), self.neighbour(scope), ()])
        body = nest + other if self.chance(0.5) else other + nest
        return (self.loop((), body, plain=True, short=batched),)

    def neighbour(self, scope: Scope = ()) -> Block:
        """A loop that is not worth optimizing, and that must stay right beside one that is."""
        inner = (*scope, COUNTERS[len(scope)])
        kind = self.rng.choice(["scan", "scan", "chosen", "irregular", "any"])
        if kind == "scan":
            return self.scan(scope)
        first = Assign(self.element(inner), self.chosen(inner)) if kind == "chosen" else self.statement(inner)
        return self.loops(1, (first, self.irregular(inner)) if kind == "irregular" else (first,), scope)

    def flagged(self) -> Block:
        return (If(self.flag(), self.product(), self.rng.choice([self.product, self.accumulation])()),)
