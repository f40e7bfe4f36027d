"""Spells a program in C or in C++."""

from __future__ import annotations

from pathlib import Path
from typing import ClassVar

from program import (
    COMPLEX,
    LOCAL,
    MATRICES,
    PAD,
    SIGNED,
    SIZES,
    WEIGHTS,
    WORKSPACE,
    Assign,
    Choice,
    Chosen,
    Element,
    Index,
    Local,
    Loop,
    Run,
    Scan,
    Switch,
    Value,
    Walk,
)
from spell import ARGUMENTS, POINTER, Scope, Speller, indented, plus

PRELUDE = Path(__file__).with_name("prelude.h").read_text()
OWN_LIBRARY = """\
#define OWN(type, name, ...) __attribute__((noinline)) type name(__VA_ARGS__) { note(3); return (type)0; }
static OWN(void *, malloc, size_t bytes)
static OWN(void *, aligned_alloc, size_t alignment, size_t bytes)
static OWN(void, free, void *memory)
OWN(int, omp_get_thread_num, void)
OWN(int, omp_get_max_threads, void)
void *own_library[] = {malloc, aligned_alloc, free};
"""
THROUGH_MEMORY = """\
#define A ((__typeof__(A))(*held)->A)
#define B ((__typeof__(B))(*held)->B)
#define x (*held)->x
#define y (*held)->y
"""
DIRECTIVES = {
    "unroll": "clang loop unroll_count(2)",
    "no unroll": "nounroll",
    "no vectorize": "clang loop vectorize(disable)",
    "vectorize": "clang loop vectorize(enable)",
    "ivdep": "clang loop vectorize(assume_safety)",
    "concurrent": "clang loop interleave_count(2)",
    "simd": "omp simd",
    "parallel": "omp parallel for private(s0)",
    "collapse": "omp parallel for collapse(2) private(s0)",
    "parallel simd": "omp parallel for simd schedule(dynamic, 8)",
}


class C(Speller):
    simple: ClassVar = {
        "swap": "{ elem *other = x; x = y; y = other; }",
        "leave": "fail();",
        "resize": "*cut = 2;",
        "break": "break;",
        "continue": "continue;",
        "return": "return;",
    }
    array_type, call = "void *", "kernel({});"

    def source(self) -> str:
        program = self.program
        size = program.size_type
        # Narrow elements would be promoted to int, whose products overflow.
        number = "uint32_t" if program.element in ("uint8_t", "uint16_t") else program.element
        given = {name: f"a[{k}]" for k, name in enumerate(ARGUMENTS)}
        constants = dict(program.constants)
        given |= {name: str(value) for name, value in constants.items()}
        # Where the kernel is inlined, its constants come from the call.
        declared = {} if program.inlined else constants
        by_value = ["base", *([] if program.sizes_in_memory else SIZES)]
        parameters = {} if "ld" in declared else {f"{size} ld": given["ld"]}
        others = {f"{size} {name}": given[name] for name in by_value if name not in declared}
        others |= dict(self.parameter(k, layout) for k, layout in enumerate(program.layouts))
        restrict = "__restrict " * program.restrict
        others |= {
            "elem *x": "arrays[4]",
            "elem *y": "arrays[5]",
            f"const elem *{restrict}{WEIGHTS}": "arrays[6]",
        }
        others |= {"elem *results": "arrays[7]", "float *reals": "arrays[8]", "int *integers": "arrays[8]"}
        others |= {"const struct sizes *sizes": "&sizes", "struct pointers **held": "&held"}
        others |= {f"{size} *cut": f"{given['overlap']} < 0 ? &unused : &sizes.m"}
        names, arguments = self.shuffled(others)
        names, arguments = ", ".join([*parameters, names]), ", ".join([*parameters.values(), arguments])
        return f"""\
#include <stddef.h>
#include <stdint.h>
{"".join(f"static const {size} {name} = {value};{chr(10)}" for name, value in declared.items())}\
typedef {program.element} elem{" __attribute__((aligned(1)))" * program.misaligned};
typedef {number} number;
struct sizes {{ {size} {", ".join(SIZES)}; }};
{PRELUDE}
{self.library()}
{"static inline" if program.inlined else "__attribute__((noinline))"} void kernel({names}) {{
{THROUGH_MEMORY * program.pointers_in_memory}\
  {"Witness witness;" * program.destructor}
  struct buffers buffers = {{{{x, y, x + 1, y + 2}}}};
  number s0 = 1, s1 = 0, s2 = results[2];
{self.body()}
  results[0] = s0, results[1] = s1;
}}
#undef x
#undef y

EXTERN void entry(const long *a, {self.array_type} *arrays) {{
  struct pointers pointers = {{0, arrays[0], arrays[1], arrays[4], arrays[5]}}, *held = &pointers;
  struct sizes sizes = {{{", ".join(f"({size}){given[name]}" for name in SIZES)}}};
  {size} unused;
  {self.call.format(arguments)}
}}
"""

    def library(self) -> str:
        return OWN_LIBRARY * self.program.own_library

    def parameter(self, k: int, layout: str) -> tuple[str, str]:
        name = "__restrict " * (self.program.restrict and MATRICES[k] in "CW") + MATRICES[k]
        pitch = "ld" if self.program.language == "c" else self.program.fixed_pitch
        declarations = {
            "vla": f"elem (*{name})[ld]",
            "fixed": f"elem (*{name})[{self.program.fixed_pitch}]",
            "flat": f"elem *{name}",
            "records": f"struct record (*{name})[{pitch}]",
            "rows": f"elem **{name}",
            "view": f"const struct view *{name}",
        }
        return declarations.get(layout, f"const struct row *{name}"), f"arrays[{k}]"

    def layout(self, array: str) -> str:
        if array in MATRICES:
            return self.program.layouts[MATRICES.index(array)]
        return "flat" if array in WORKSPACE else "vector"

    def variable(self, name: str, index: Index, scope: Scope) -> str:
        may_be_negative = index.constant < 0 or len(index.terms) > 1
        text = "sizes->" * (self.program.sizes_in_memory and name in SIZES) + name
        return "(long)" * (may_be_negative and scope[name] not in SIGNED) + text

    def element(self, element: Element, scope: Scope) -> str:
        array, row, column = element.array, self.index(element.row, scope), self.index(element.column, scope)
        may_be_negative = any(
            i.constant < 0 or len(i.terms) > 1 or i.twist for i in (element.row, element.column)
        )
        view = f"{array}[{self.index(element.plane, scope)}]"
        return {
            "vector": f"{array}[{row}]",
            "flat": f"{array}[(long)({row}) * (long)ld + (long)({column})]"
            if may_be_negative and self.program.size_type not in SIGNED
            else f"{array}[({row}) * ld + {column}]",
            "records": f"{array}[{row}][{column}].f{element.field}",
            "sized": f"{array}[{row}].p[{column}]",
            "checked": f"(*in_row(&{array}[{row}], {column}))",
            "view": f"{view}.p[(long)({row}) * {view}.down + (long)({column}) * {view}.across]",
        }.get(self.layout(array), f"{array}[{row}][{column}]")

    def chosen(self, chosen: Chosen, scope: Scope) -> str:
        selector = self.index(chosen.selector, scope)
        array = {
            "parity": f"(({selector}) & 1 ? y : x)",
            "table": f"buffers.p[({selector}) & 1]",
            "copied table": f"pick(&buffers, {selector})",
        }[chosen.how]
        return f"{array}[{self.index(chosen.index, scope)}]"

    def value(self, value: Value, scope: Scope) -> str:
        match value:
            case Choice(condition, Element(array) as yes, Element() as no, True) if (
                self.layout(array) == "flat"
            ):
                offsets = (self.element(side, scope).removeprefix(array)[1:-1] for side in (yes, no))
                if no.array == array:
                    return self.loaded(f"{array}[{self.choose(self.condition(condition, scope), *offsets)}]")
        return super().value(value, scope)

    def loaded(self, text: str) -> str:
        return "(number)" * (not self.program.is_real or text.startswith(WORKSPACE)) + text

    def convert(self, text: str) -> str:
        return f"(number){text}"

    def truncate(self, text: str) -> str:
        return f"(long)({text})"

    def narrow(self, text: str) -> str:
        return f"(signed char)(base + {text})"

    def ordered(self, text: str) -> str:
        return f"__real__ ({text})" if self.program.element == COMPLEX else text

    def choose(self, condition: str, yes: str, no: str) -> str:
        return f"({condition} ? {yes} : {no})"

    def applied(self, function: str, argument: str) -> str:
        suffix = "f" * (self.program.element == "float")
        return (
            f"{function}({argument})" if function == "squash" else f"__builtin_{function}{suffix}({argument})"
        )

    def assign(self, assign: Assign, scope: Scope) -> str:
        sides = [side for side in (assign.target, assign.value) if isinstance(side, Element)]
        if assign.whole and [self.layout(side.array) for side in sides] == ["records"] * 2:
            return " = ".join(self.element(side, scope).rpartition(".")[0] for side in sides) + ";"
        return super().assign(assign, scope)

    def switch(self, switch: Switch, scope: Scope) -> list[str]:
        if isinstance(switch.subject, Index):
            subject = self.index(switch.subject, scope)
        else:
            number = self.ordered(self.value(switch.subject, scope))
            small = self.choose(f"{number} * {number} < 9999", f"{number} * 5", "0")
            subject = f"(int){small if self.program.is_real else number} % 6"
        head = f"switch ((int)({subject})) {{ case -1: case 1:"
        return [
            head,
            *self.block(switch.body, scope),
            "case 2: case 5:",
            *self.block(switch.rest, scope),
            ";}",
        ]

    def row_length(self, row: Element, scope: Scope) -> str | None:
        has_length = self.layout(row.array) in ("sized", "checked")
        return f"{row.array}[{self.index(row.row, scope)}].length" if has_length else None

    def loop(self, loop: Loop, scope: Scope) -> list[str]:
        def bound(index: Index) -> str:
            text = self.index(index, scope) if index.terms else str(index.constant)
            is_typed = all(scope.get(name, loop.type) == loop.type for name, _ in index.terms)
            return text if is_typed else f"({loop.type})({text})"

        start, stop = (
            bound(loop.start),
            (loop.row and self.row_length(loop.row, scope)) or bound(loop.stops[0]),
        )
        for other in loop.stops[1:]:
            stop = f"MIN({stop}, {bound(other)})"
        # A store that changes the size would make the assumption false.
        assumes = loop.assumes and not self.program.sizes_in_memory
        first, i = [f"__builtin_assume({start} <= {stop});"] * assumes, loop.counter
        if loop.biased:
            first.append(f"{loop.type} {i} = {i}_ - base;")
            i, start, stop = f"{i}_", f"base + ({start})", f"base + ({stop})"
        if loop.backward and loop.type in SIGNED:
            header = f"{plus(stop, -1 - loop.margin)}; {i} >= {start}; {i} -= {loop.step}"
        elif loop.backward:
            header = f"{stop}; {i}-- > {start};"
        else:
            below = "<=" if loop.inclusive else "<"
            header = f"{start}; {plus(i, loop.margin)} {below} {stop}; {i} += {loop.step}"
        pragma = [f"#pragma {DIRECTIVES[loop.directive]}"] if loop.directive else []
        body = self.loop_body(loop, scope, loop.type)
        return [*pragma, f"for ({loop.type} {i} = {header}) {{", *indented(first), *body, "}"]

    def scan(self, scan: Scan, scope: Scope) -> list[str]:
        i, size, count = scan.counter, self.program.size_type, f"COUNT({self.index(scan.stop, scope)})"
        if scan.form == "pointer decoding":
            header = f"for (const elem *next = v, *end = v + {count}; next != end; {i}++) {{"
            item = [
                f"elem at_{i}[1] = {{*next++}};",
                f"if (at_{i}[0] == 0 && next != end) at_{i}[0] = *next++;",
            ]
            body = self.loop_body(scan, scope | {f"at_{i}": POINTER})
            return [f"{{ {size} {i} = 0;", header, *indented(item), *body, "} }"]
        if scan.form.startswith("pointer"):
            test = "<" if scan.form == "pointer below" else "!="
            header = (
                f"for (const elem *at_{i} = v, *end = v + {count}; at_{i} {test} end; at_{i}++, {i}++) {{"
            )
            return [f"{{ {size} {i} = 0;", header, *self.loop_body(scan, scope | {f"at_{i}": POINTER}), "} }"]
        head, width, tail = {
            "chunks": ("while (left != 0) {", "MIN(left, chunk)", "}"),
            "whole chunks": ("while (left >= chunk) {", "chunk", "}"),
            "chunks and one": ("do {", "MIN(left, chunk)", "} while (before != 0);"),
        }[scan.form]
        return [
            f"{{ size_t left = {count}, chunk = {self.index(scan.chunk, scope)}, next = 0, before;",
            head,
            f"  size_t taken = {width};",
            f"  {size} {i} = next, width = taken;",
            "  before = left, next += taken, left -= taken;",
            *self.loop_body(scan, scope | {"width": size}),
            tail + " }",
        ]

    def collapsed(self, form: str, n: str, m: str, skipped: str) -> tuple[list[str], list[str]]:
        size = self.program.size_type
        sizes = f"const {size} rows = {n}, columns = {m};"
        if form == "odometer":
            step = "if (++j == columns) { j = 0; if (++i == rows) break; }"
            return [sizes, f"for ({size} i = 0, j = 0;;) {{"], [step, "}"]
        header = f"for ({size} q = {skipped}; q + {skipped} < rows * columns; q++) {{"
        return [sizes, header, f"{size} i = q / columns, j = q % columns;"], ["}"]

    def walk(self, walk: Walk, scope: Scope) -> list[str]:
        name, start = f"at_{walk.name}", self.index(walk.start, scope)
        pointer = f"{'const ' * (walk.array == WEIGHTS)}elem *{name} = {walk.array} + {start};"
        declaration = pointer if walk.is_pointer else f"{self.program.size_type} {name} = {start};"
        body = self.block(walk.body, scope | {name: POINTER if walk.is_pointer else walk.array})
        return ["{ " + declaration, *body, "}"]

    def heap(self, count: str) -> tuple[str, str]:
        """What allocates z, and what frees it."""
        if self.program.order % 2:
            return f"elem *z = __builtin_calloc({count}, sizeof(elem)); if (!z) fail();", "__builtin_free(z);"
        return f"elem *z = __builtin_malloc({count} * sizeof(elem));", "__builtin_free(z);"

    def local(self, local: Local, scope: Scope) -> list[str]:
        n, m = (self.variable(name, Index(), scope) for name in "nm")
        constant = {"tiny": "4", "fixed": str(self.program.largest + PAD)}.get(local.storage)
        # A store may raise m to 2.
        count = constant or f"(COUNT({n}) + COUNT({m}) + {PAD})"
        begin, end = (
            self.heap("count") if local.storage == "heap" else (f"elem z[{constant or 'count'}];", "")
        )
        lines = [f"{{ const size_t count = {count};", begin]
        lines += ["for (size_t q = 0; q < count; q++) z[q] = 0;"] * local.cleared
        lines += self.block(local.body, scope | {LOCAL: local.storage})
        return [*lines, *["inspect(z, count * sizeof(elem));"] * local.escapes, end + "}"]

    def run(self, run: Run, scope: Scope) -> list[str]:
        target, source = (f"&{self.element(side, scope)}" for side in (run.target, run.source))
        count = f"COUNT({self.index(run.count, scope)})"
        if run.kind == "smooth":
            return [f"smooth({count}, {target}, {source});"]
        function = {
            "fill": "memset",
            "copy": "memcpy",
        }.get(run.kind, "memmove")
        return [
            f"__builtin_{function}({target}, {0 if run.kind == 'fill' else source}, {count} * sizeof(elem));"
        ]
