"""Spells a program in Fortran, where a row of the other languages is a column and no two arrays overlap."""

from __future__ import annotations

from dataclasses import replace
from typing import ClassVar

from program import (
    COMPLEX,
    LOCAL,
    MATRICES,
    PAD,
    SIZES,
    VECTORS,
    WEIGHTS,
    Element,
    Index,
    Local,
    Loop,
    Run,
    Scan,
    Walk,
)
from spell import ARGUMENTS, Scope, Speller, plus

DIRECTIVES = {
    "unroll": "!dir$ unroll 2",
    "no unroll": "!dir$ nounroll",
    "no vectorize": "!dir$ novector",
    "vectorize": "!dir$ vector always",
    "ivdep": "!dir$ ivdep",
    "simd": "!$omp simd",
    "parallel": "!$omp parallel do private(s0)",
    "collapse": "!$omp parallel do collapse(2) private(s0)",
    "parallel simd": "!$omp parallel do simd",
}
AMPLE = 100_000  # the columns of a view


class Fortran(Speller):
    simple: ClassVar = {"leave": "call leave()", "break": "exit", "continue": "cycle", "return": "return"}
    end = ""
    braces = ("then", "else", "end if")

    @property
    def type(self) -> str:
        return {"double": "real(8)", "float": "real(4)", COMPLEX: "complex(8)"}[self.program.element]

    @property
    def kind(self) -> int:
        return 4 if self.program.size_type == "int" else 8

    def source(self) -> str:
        program, arrays = self.program, (*MATRICES, *VECTORS, WEIGHTS, "results")
        given = {name: f"int(numbers({k + 1}), {self.kind})" for k, name in enumerate(ARGUMENTS)}
        constants = dict(program.constants)
        sizes = [name for name in (*SIZES, "ld") if name not in constants]
        parameters = {name: given[name] for name in sizes} | {name: name for name in arrays}
        shapes = {"vla": "(0:ld - 1, 0:*)", "view": "(0:, 0:)"}
        views = [name for name in MATRICES if self.layout(name) == "view"]
        # A view takes every `inc`th element, and so is contiguous in most calls.
        parameters |= {name: f"{name}(::{given['inc']}, :)" for name in views}
        names, arguments = self.shuffled(parameters)
        extents = dict.fromkeys(views, f"({given['ld']} * {given['inc']}, {AMPLE})")
        return (
            f"""\
module fuzzed
  implicit none
  interface
    subroutine leave() bind(c)
    end subroutine
    integer(4) function note(number) bind(c)
      real(8), value :: number
    end function
    subroutine inspect(first, bytes) bind(c)
      {self.type} :: first(*)
      integer(8), value :: bytes
    end subroutine
  end interface
  {"; ".join(f"integer({self.kind}), parameter :: {name} = {value}" for name, value in constants.items())}
contains
subroutine tell(number)
  real(8), value :: number
  if (note(number) /= 0) call leave()
end subroutine

pure {self.type} function squash(number)
  {self.type}, intent(in) :: number
  squash = number * number - number
end function

subroutine kernel({names})
  integer({self.kind}) :: {", ".join(sizes)}, i, j, k, l, q, width, at_i, at_j, at_p
  {self.type} :: {", ".join(name + shapes.get(self.layout(name), "(0:*)") for name in arrays)}
  {self.type} :: s0, s1, s2
  s0 = 1; s1 = 0; s2 = results(2)
{self.body()}
  results(0) = s0; results(1) = s1
end subroutine

subroutine enter(numbers, table, {", ".join(arrays)}) bind(c, name="entry")
  integer(8) :: numbers(*), table(*)
  {self.type} :: {", ".join(name + extents.get(name, "(*)") for name in arrays)}
  call kernel({arguments})
end subroutine
end module
""".replace("!=", "/=")
            .replace("||", ".or.")
            .replace("&&", ".and.")
        )

    def layout(self, array: str) -> str:
        return self.program.layouts[MATRICES.index(array)] if array in MATRICES else "vector"

    def element(self, element: Element, scope: Scope, count: str = "") -> str:
        """With `count`, the section of that many elements."""
        row, column = self.index(element.row, scope), self.index(element.column, scope)
        first, rest = {"vector": (row, ""), "flat": (f"({row}) * ld + {column}", "")}.get(
            self.layout(element.array), (column, f", {row}")
        )
        return f"{element.array}({first}{f':{first} + {count} - 1' * bool(count)}{rest})"

    def subscript(self, text: str) -> str:
        return f"({text})"

    def convert(self, text: str) -> str:
        return (
            f"cmplx({text}, kind=8)" if self.program.element == COMPLEX else f"real({text}, {self.type[-2]})"
        )

    def truncate(self, text: str) -> str:
        return self.typed(text)

    def typed(self, text: object) -> str:
        return f"int({text}, {self.kind})"

    def integer(self, left: str, operator: str, right: object) -> str:
        function = {"%": "mod", "&": "iand", "^": "ieor", ">>": "shifta"}[operator]
        return f"{function}({self.typed(left)}, {self.typed(right)})"

    def ordered(self, text: str) -> str:
        return f"real({text})" if self.program.element == COMPLEX else text

    def choose(self, condition: str, yes: str, no: str) -> str:
        return f"merge({yes}, {no}, {condition})"

    def choose_integer(self, condition: str, yes: str, no: str) -> str:
        return self.choose(condition, self.typed(yes), self.typed(no))

    def binary(self, operator: str, left: str, right: str) -> str:
        # Flang's division of complex numbers depends on the level of optimization.
        return (
            left
            if operator == "over" and self.program.element == COMPLEX
            else super().binary(operator, left, right)
        )

    def applied(self, function: str, argument: str) -> str:
        return f"{function}(abs({argument}))" if function == "sqrt" else f"{function}({argument})"

    def tell(self, value: str) -> str:
        return f"call tell(real({value}, 8))"

    def loop(self, loop: Loop, scope: Scope) -> list[str]:
        stops = [self.index(stop, scope) for stop in loop.stops]
        stop = stops[0] if len(stops) == 1 else f"min({', '.join(map(self.typed, stops))})"
        first, last = self.index(loop.start, scope), plus(stop, loop.inclusive - 1 - loop.margin)
        header = f"do {loop.counter} = " + (
            f"{last}, {first}, -{loop.step}" if loop.backward else f"{first}, {last}, {loop.step}"
        )
        if loop.directive == "concurrent":
            header = f"do concurrent ({loop.counter} = {first}:{last})"
        # flang 22 refuses `simd` on a 64-bit counter.
        is_refused = self.kind == 8 and "simd" in loop.directive
        directive = [DIRECTIVES[loop.directive]] if loop.directive in DIRECTIVES and not is_refused else []
        return [*directive, header, *self.loop_body(loop, scope), "end do"]

    def scan(self, scan: Scan, scope: Scope) -> list[str]:
        i, stop, chunk = scan.counter, self.index(scan.stop, scope), self.index(scan.chunk, scope)
        if scan.form.startswith("pointer"):
            body = self.loop_body(scan, scope | {f"at_{i}": WEIGHTS})
            return [
                f"{i} = -1",
                f"do while ({i} + 1 < {stop})",
                f"  {i} = {i} + 1; at_{i} = {i}",
                *body,
                "end do",
            ]
        last = f"{stop} - ({chunk})" if scan.form == "whole chunks" else f"{stop} - 1"
        width = f"  width = min({self.typed(chunk)}, {stop} - {i})"
        return [f"do {i} = 0, {last}, {chunk}", width, *self.loop_body(scan, scope | {"width": ""}), "end do"]

    def collapsed(self, form: str, n: str, m: str, skipped: str) -> tuple[list[str], list[str]]:
        if form == "odometer":
            return ["i = 0; j = 0", "do"], [
                "j = j + 1",
                "if (j < m) cycle",
                "j = 0; i = i + 1",
                "if (i == n) exit",
                "end do",
            ]
        return [f"do q = {skipped}, n * m - 1 - {skipped}", "i = q / m; j = mod(q, m)"], ["end do"]

    def walk(self, walk: Walk, scope: Scope) -> list[str]:
        name = f"at_{walk.name}"
        return [
            f"{name} = {self.index(walk.start, scope)}",
            *self.block(walk.body, scope | {name: walk.array}),
        ]

    def local(self, local: Local, scope: Scope) -> list[str]:
        last = {"tiny": "3", "fixed": str(self.program.largest + PAD)}.get(local.storage, f"n + m + {PAD}")
        lines = [f"{self.type} :: z(0:{last})"]
        if local.storage == "heap":
            lines = [f"{self.type}, allocatable :: z(:)", f"allocate(z(0:{last}))"]
        lines += ["z = 0"] * local.cleared + self.block(local.body, scope | {LOCAL: local.storage})
        lines += ["call inspect(z, size(z, kind=8) * storage_size(z) / 8)"] * local.escapes
        return ["block", *lines, "end block"]

    def run(self, run: Run, scope: Scope) -> list[str]:
        count = self.index(run.count, scope)
        target, source = (self.element(side, scope, count) for side in (run.target, run.source))
        if run.kind == "move rows" and self.layout(run.target.array) != "flat":
            first = self.index(run.target.row, scope)
            rows, shift = f"{first}:{first} + 1", self.index(run.target.column, scope)
            array = run.target.array
            return [f"{array}({shift}:{shift} + {count} - 1, {rows}) = {array}(t:t + {count} - 1, {rows})"]
        further = self.element(replace(run.source, column=Index(constant=2)), scope, count)
        return [f"{target} = " + {"fill": "0", "smooth": f"{source} - {further}"}.get(run.kind, source)]
