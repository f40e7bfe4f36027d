"""Nests whose loops or subscripts run by something other than a plain counter."""

from __future__ import annotations

from nests import Nests
from pieces import COUNTERS, Scope, added, at, mean
from program import (
    MATRICES,
    VECTORS,
    WEIGHTS,
    Advance,
    Assign,
    Block,
    Collapsed,
    Converted,
    Cursor,
    Element,
    Index,
    Number,
    Scan,
    Walk,
)

SCANS = ("pointer", "pointer below", "pointer decoding", "chunks", "whole chunks", "chunks and one")


class Cursors(Nests):
    def walk(self) -> Block:
        """A product of a matrix and a vector, in which a pointer or an index runs on by itself."""
        rng = self.rng
        by = rng.choice([Index(constant=1), Index(constant=1), Index(constant=2), at("inc"), at("inc")])
        array = rng.choice((*VECTORS, WEIGHTS))
        cell, total = self.either_way(rng.choice(MATRICES), at("i"), at("j")), self.scalar()
        is_pointer, start = self.chance(0.5), rng.choice([Index(), Index(constant=2), at("m")])
        here = Cursor("p", rng.choice([0, 0, 1]))
        if array != WEIGHTS and self.chance(0.5):
            inner = self.loops(1, (added(total, self.element(("i", "j"), ("W",)), cell),), ("i",))
            store = Assign(here, mean(here, total))
            nest = self.loops(1, (Assign(total, Number(0)), *inner, store, Advance("p", by)))
            return (Walk("p", array, start, is_pointer, nest),)
        step = (added(total, here, cell), Advance("p", by), *self.statements(("i", "j"), 0, 0, 0, 1))
        inner = self.loops(1, step, ("i",), plain=self.chance(0.7))
        before, after = Assign(total, Number(0)), Assign(self.element(("i",)), total)
        if self.chance(0.5):
            return self.loops(1, (before, Walk("p", array, at("i"), is_pointer, inner), after))
        nest = self.loops(1, (before, *inner, after), plain=True)
        return (Walk("p", array, start, is_pointer, (*nest, Assign(self.scalar(), here))),)

    def resampling(self) -> Block:
        """A filter whose position runs in sixteenths, by a step that is nearly always 16."""
        out, total = Element(self.rng.choice(MATRICES[:3]), at("i"), at("j")), self.scalar()
        taps = (added(total, Cursor("p", k, shift=4), Element(WEIGHTS, Index(constant=k))) for k in range(2))
        step = Advance("p", self.rng.choice([Index((("inc", 16),)), at("inc", 15), Index(constant=32)]))
        row = self.loops(1, (Assign(total, Number(0)), *taps, Assign(out, total), step), ("i",), plain=True)
        return self.loops(1, (Walk("p", self.rng.choice(VECTORS), at("i"), False, row),), plain=True)

    def packing(self) -> Block:
        """One pointer that runs through all iterations of a nest."""
        here, cell = Cursor("p"), self.either_way(self.rng.choice(MATRICES), at("i"), at("j"))
        body = (Assign(here, mean(here, cell)), Advance("p", Index(constant=1)))
        return (
            Walk("p", self.rng.choice(VECTORS), Index(), self.chance(0.7), self.loops(2, body, plain=True)),
        )

    def collapsed(self) -> Block:
        cell, total = Element(self.rng.choice("AC"), at("i"), at("j")), self.scalar()
        term = added(total, Element("W", at("i"), at("k")), Element("B", at("k"), at("j")))
        product = (Assign(total, cell), *self.loops(1, (term,), ("i", "j"), plain=True), Assign(cell, total))
        body = product if self.chance(0.7) else self.statements(("i", "j"), 1, 2)
        skipped = self.rng.choice([Index(), Index(constant=5), at("t")])
        return (Collapsed(self.rng.choice(["odometer", "divided"]), body, skipped),)

    def scan(self, scope: Scope = ()) -> Block:
        """A loop over a pointer or over chunks."""
        rng = self.rng
        form, counter, next_counter = rng.choice(SCANS), COUNTERS[len(scope)], COUNTERS[len(scope) + 1]
        inner = (*scope, counter)
        body = self.statements(inner, 0, 0, 1)
        if form.startswith("pointer"):
            nested = not scope and self.chance(0.5)
            deepest = (*inner, next_counter) if nested else inner
            update: Block = (added(self.element(deepest), Cursor(counter), self.leaf(deepest)),)
            body += self.loops(1, update, inner) if nested else update
        elif self.chance(0.6):
            place = Index(((counter, 1), (next_counter, 1)))
            cell = Element(rng.choice(MATRICES[:3]), at(scope[0]) if scope else Index(), place)
            body += (self.plain_loop(next_counter, "width", (added(cell, Element(WEIGHTS, place), cell),)),)
        else:
            total = self.scalar()
            body += (Assign(total, mean(total, Converted(at(rng.choice([counter, "width"]))))),)
        chunk = rng.choice([Index(constant=rng.randint(1, 8)), at("t", 1), at("t", 1)])
        return (Scan(counter, form, at(rng.choice("nm")), body, chunk),)

    def scans(self) -> Block:
        return self.loops(1, self.scan(("i",)), plain=True)
