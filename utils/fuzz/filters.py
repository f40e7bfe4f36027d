"""Nests as signal and image libraries have them."""

from __future__ import annotations

from dataclasses import replace

from cursors import Cursors
from pieces import COUNTERS, added, at, mean
from program import (
    LOCAL,
    MATRICES,
    REALS,
    SIGNED,
    SMALL,
    VECTORS,
    WEIGHTS,
    Assign,
    Binary,
    Block,
    Choice,
    Compare,
    Converted,
    Cursor,
    Element,
    If,
    Index,
    Local,
    Number,
    Scalar,
    Scan,
    Statement,
    Switch,
    Tell,
    Test,
    Value,
)


class Filters(Cursors):
    def convolution(self) -> Block:
        """A short window with a step or a dilation that is known only at run time."""
        rng = self.rng
        out, source = rng.sample(MATRICES[:3], 2)
        terms = rng.choice([(("j", 1), ("k", 1)), (("k", 1), ("j", 1))])
        tap = Element(source, at("i"), Index(terms, twist=rng.choice(["stepped", "stepped", "least", ""])))
        cell = Element(out, at("i"), at("j"))
        total = cell if self.chance(0.5) else self.scalar()
        window = self.loop(("i", "j"), (added(total, Element(WEIGHTS, at("k")), tap),), short=True)
        return self.loops(2, (Assign(total, Number(0)), window, Assign(cell, total)), plain=True)

    def window(self) -> Block:
        """A window whose taps are clamped to the row, or lie before it."""
        rng = self.rng
        out, source = rng.sample(MATRICES[:3], 2)
        can_clamp = self.outline.size_type in SIGNED or self.outline.language == "rust"
        place = Index((("j", 1), ("k", 1)), twist="bounded" if can_clamp else "least")
        place = replace(place, constant=-2, twist="") if self.signed and self.chance(0.3) else place
        tap, total = Element(source, at("i", twist=rng.choice(["", "most"])), place), self.scalar()
        taps = self.plain_loop("k", rng.choice("ttm"), (added(total, Element(WEIGHTS, at("k")), tap),))
        body = (Assign(total, Number(0)), taps, Assign(Element(out, at("i"), at("j")), total))
        after = rng.choice([(), (), (Tell(total),), (self.switched_off(("i",)),)])
        return self.loops(1, (self.plain_loop("j", "n", body), *after), plain=True)

    def flux(self) -> Block:
        """A stencil that chooses neighbours at the borders or by data, or that divides each pair twice."""
        rng = self.rng
        out, source = rng.sample(MATRICES[:3], 2)
        here = Element(source, at("i", 1), at("j", 1))

        def near(down: int, across: int) -> Value:
            element = Element(source, at("i", 1 + down), at("j", 1 + across))
            counter = at("i" if down else "j")
            edge = Compare(
                "==",
                replace(counter, constant=int(down + across > 0)),
                at("n") if down + across > 0 else Index(),
            )
            wind = Test(">", Element("W", at("i"), at("j")), Number(0))
            if kind == "quotients":
                return Binary(
                    "/" if self.outline.element in REALS else "over", element, replace(element, array="W")
                )
            return Choice(edge if kind == "edges" else wind, here, element, of_offsets=True)

        kind = rng.choice(["edges", "edges", "wind", "quotients", "quotients"])
        value = mean(Binary("-", near(0, 1), near(0, -1)), rng.choice([here, near(rng.choice([1, -1]), 0)]))
        row = self.plain_loop("j", "n", (Assign(replace(here, array=out), value),))
        return (self.plain_loop("i", "n", (row,)),)

    def recurrence(self) -> Block:
        """Independent recursive filters, whose state is in the row, in a scalar or in a ring buffer."""
        rng = self.rng
        array, across = rng.choice(MATRICES[:3]), self.chance(0.5)

        def point(offset: int) -> Element:
            line, place = at("i"), at("j", offset)
            return Element(array, *((place, line) if across else (line, place)))

        kind = rng.choice(["row", "scalar", "ring"])
        body: Block = (Assign(point(1), mean(point(0), mean(point(1), self.leaf(("i", "j"))))),)
        if kind == "scalar":
            state = self.scalar()
            step = (Assign(state, mean(state, point(0))), Assign(point(0), state))
            return self.loops(1, (Assign(state, self.leaf(("i",))), *self.loops(1, step, ("i",))))
        if kind == "row":
            return self.loops(2, body)
        newest, oldest = (Element(LOCAL, at("j", offset, "ring")) for offset in (0, rng.randint(1, 3)))
        body = (Assign(newest, mean(point(2), point(1))), Assign(point(0), oldest))
        return self.loops(1, (Local("tiny", self.loops(1, body, ("i",))),))

    def delay_line(self) -> Block:
        """A filter in place, whose results wait in a ring buffer until their inputs have been used."""
        rng = self.rng
        array, across, lag = rng.choice(MATRICES[:3]), self.chance(0.5), rng.randint(1, 3)

        def point(offset: int) -> Element:
            return Element(array, *((at("j", offset), at("i")) if across else (at("i"), at("j", offset))))

        newest, oldest = Element(LOCAL, at("j", twist="ring")), Element(LOCAL, at("j", 4 - lag, "ring"))
        replaced = If(self.condition(("i", "j")), (Assign(newest, self.element(("i", "j"), ("W", WEIGHTS))),))
        body: Block = (
            Assign(newest, mean(point(0), point(lag + 1))),
            *[replaced] * self.chance(0.5),
            If(Compare(">", at("j"), Index(constant=lag - 1)), (Assign(point(0), oldest),)),
        )
        line = (self.plain_loop("j", rng.choice("nm"), body),)
        if self.chance(0.7):
            return self.loops(1, (Local("tiny", line),), plain=True)
        return (Local("tiny", self.loops(1, line, plain=True), escapes=True),)

    def lookups(self) -> Block:
        """A sum whose terms come from a table, at subscripts that data or remainders choose."""
        rng = self.rng
        out, source = rng.sample(MATRICES[:3], 2)
        subscript = Index((("j", 1), ("k", 1)), twist=rng.choice(["indirect", "indirect", "ring", "square"]))
        total = self.scalar()
        term: Statement = added(
            total, Element(rng.choice(VECTORS), subscript), Element(source, at("k"), at("j"))
        )
        if self.chance(0.5):
            term = If(Test(">", Element("W", at("i"), at("j")), Element(source, at("k"), at("j"))), (term,))
        body = (Assign(total, Number(0)), self.plain_loop("k", rng.choice("tm"), (term,)))
        return self.loops(2, (*body, Assign(Element(out, at("i"), at("j")), total)), plain=True)

    def thresholds(self) -> Block:
        """A test of several neighbours that stops at the first to fail."""
        rng = self.rng
        out, source = rng.sample(MATRICES[:3], 2)
        here, result = Element(source, at("i", 1), at("j", 1)), self.scalar()
        neighbours = [Element(source, at("i", rng.randint(0, 3)), at("j", rng.randint(0, 2))) for _ in "abc"]
        body: Block = (Assign(result, mean(*neighbours[:2])),)
        for neighbour in neighbours:
            body = (If(Test(">", neighbour, here), body),)
        return self.loops(
            2, (Assign(result, here), *body, Assign(replace(here, array=out), result)), plain=True
        )

    def shared_test(self) -> Block:
        """One test of data that steers two statements, with a third between them."""
        scope, (first, second, third) = ("i", "j"), self.rng.sample(MATRICES[:3], 3)
        test = Test(">", Element("W", at("i"), at("j")), Element(WEIGHTS, at("j")))

        def copy(array: str, offset: int) -> Statement:
            return Assign(
                Element(array, at("i"), at("j")),
                mean(Element("W", at("i"), at("j", offset)), self.leaf(scope)),
            )

        between = If(self.condition(scope), (copy(second, 1),))
        return self.loops(2, (If(test, (copy(first, 0),)), between, If(test, (copy(third, 2),))), plain=True)

    def uneven_rows(self) -> Block:
        """A product of a matrix and a vector, whose rows are packed or are picked by data."""
        rng = self.rng
        packs = self.outline.largest == SMALL and self.chance(0.4)
        row, column = rng.sample("ij", 2)
        cell = Element(
            rng.choice(MATRICES[:3]), at(row, twist=rng.choice(["indirect", "square"])), at(column)
        )
        cell = Element("x", Index((("j", 1),), twist="after packed rows")) if packs else cell
        weight, total = Element("W", Index(), at("j")), Element("y", at("i"))
        update = added(total, cell, weight) if self.chance(0.6) else added(cell, total, weight)
        inner = self.loop(("i",), (update,), plain=self.chance(0.6))
        return self.loops(1, (replace(inner, stops=(at("i", 1),)) if packs else inner,), plain=True)

    def work_array(self) -> Block:
        """A product of a matrix and a vector, with both vectors in one array. In some calls they overlap."""
        rng = self.rng
        array, size = rng.choice(VECTORS), "n"
        first, second = rng.sample([("m",), ("t",), ("m", "t"), ()], 2)
        total = Element(array, Index((("i", 1), *((name, 1) for name in first))))
        operand = Element(array, Index((("j", 1), *((name, 1) for name in second))))
        update = added(total, self.either_way("W", at("i"), at("j")), operand)
        return (self.plain_loop("i", size, (self.plain_loop("j", rng.choice([size, "inc"]), (update,)),)),)

    def dynamic_program(self) -> Block:
        """An edit distance, with one rolling row and the diagonal in a scalar."""
        rng = self.rng
        row, diagonal, left = (
            Element(rng.choice(VECTORS), at("j", rng.randint(0, 1))),
            Scalar("s0"),
            Scalar("s1"),
        )
        decodes = self.chance(0.4)
        letter = Cursor("j") if decodes else Element(WEIGHTS, at("j"))
        cost = Choice(Test(">", Element("W", Index(), at("i")), letter), Number(0), Number(3))
        gap = Binary("+", Binary("min", row, left), Number(2))
        step = (
            Assign(left, Binary("min", Binary("+", diagonal, cost), gap)),
            Assign(diagonal, row),
            Assign(row, left),
        )
        inner = (
            (Scan("j", "pointer decoding", at("m"), step),) if decodes else self.loops(1, step, ("i",), True)
        )
        start = (Assign(diagonal, Converted(at("i"))), Assign(left, Converted(at("i", 1))))
        return self.loops(1, start + inner, plain=True)

    def channels(self) -> Block:
        """A few sums in a local array, with short loops over them."""
        count = Index(constant=self.rng.randint(2, 4))
        total = Element(LOCAL, at("l"))

        def each(statement: Assign) -> Block:
            return (replace(self.plain_loop("l", "n", (statement,)), stops=(count,)),)

        out, source = self.rng.sample(MATRICES[:3], 2)
        column = Index((("j", count.constant), ("l", 1)))
        update = each(added(total, Element("W", at("i"), at("k")), Element(source, at("k"), column)))
        body = self.loops(1, update, ("i", "j"), plain=True) + each(
            Assign(Element(out, at("i"), column), total)
        )
        if self.chance(0.3):
            return (Local("tiny", self.loops(2, body, plain=True), escapes=True),)
        return self.loops(2, (Local("tiny", body),), plain=True)

    def modes(self) -> Block:
        """A switch on an invariant that picks the terms of a sum, in a lone loop or in a nest."""
        scope = tuple(COUNTERS[: self.rng.choice([1, 1, 2])])
        total, source = self.scalar(), self.rng.choice(VECTORS)
        terms = [
            added(total, Element(WEIGHTS, Index(constant=k)), Element(source, at(scope[-1], k)))
            for k in range(3)
        ]
        switch = Switch(at("t"), (terms[0],), tuple(terms[1:]))
        return self.loops(
            len(scope), (Assign(total, Number(0)), switch, Assign(self.element(scope), total)), plain=True
        )
