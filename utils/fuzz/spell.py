"""Spells a program in C or in Rust. Either way it defines `kernel`, and `entry` for harness.c to call."""

from __future__ import annotations

from abc import ABC, abstractmethod

from program import (
    FIXED_PITCH,
    MATRICES,
    SIGNED,
    SIZES,
    VECTORS,
    Assign,
    Binary,
    Block,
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

Scope = dict[str, str]  # the type of each size and counter
THROUGH_MEMORY = """\
#define A ((__typeof__(A))(*held)->A)
#define B ((__typeof__(B))(*held)->B)
#define x (*held)->x
#define y (*held)->y
"""


def indented(lines: list[str]) -> list[str]:
    return ["  " + line for line in lines]


def plus(text: str, offset: int) -> str:
    return f"{text} {'+-'[offset < 0]} {abs(offset)}" if offset else text


class Speller(ABC):
    """What the two languages share."""

    swap: str
    leave: str

    def __init__(self, program: Program) -> None:
        self.program = program

    @abstractmethod
    def source(self) -> str: ...

    @abstractmethod
    def variable(self, name: str, index: Index, scope: Scope) -> str:
        """A size or counter as a term of `index`."""

    @abstractmethod
    def element(self, element: Element, scope: Scope) -> str: ...

    @abstractmethod
    def convert(self, text: str) -> str:
        """A number as a value of the type that the kernel computes in."""

    @abstractmethod
    def choose(self, condition: str, yes: str, no: str) -> str: ...

    @abstractmethod
    def loop(self, loop: Loop, scope: Scope) -> list[str]: ...

    def body(self) -> str:
        return "\n".join(self.block(self.program.body, dict.fromkeys(SIZES, self.program.size_type)))

    def index(self, index: Index, scope: Scope) -> str:
        text = ""
        for name, factor in index.terms:
            if name in scope:
                term = f"{abs(factor)} * " * (abs(factor) != 1) + self.variable(name, index, scope)
                text = f"{text or 0} - {term}" if factor < 0 else f"{text} + {term}".removeprefix(" + ")
        if not text:
            return str(abs(index.constant) if self.program.language == "rust" else index.constant)
        text = plus(text, index.constant)
        n = self.variable("n", Index(), scope)
        before = self.choose(f"{text} > 0", f"{text} - 1", "0")
        twisted = {
            "half": f"({text}) / 2",
            "mod": f"({text}) % 3",
            "square": f"({text}) * ({text}) % 11",
            "clamp": self.choose(f"{before} < {n}", before, n),
            "wrap": self.choose(f"{text} < {n}", text, f"{text} - {n}"),
        }
        return twisted.get(index.twist, text)

    def value(self, value: Value, scope: Scope) -> str:
        match value:
            case Element():
                return self.element(value, scope)
            case Scalar(name):
                return name
            case Number(number):
                return self.convert(str(number / 16 if self.program.is_real else number))
            case Converted(index):
                return self.convert(f"({self.index(index, scope)})")
            case Binary(operator, left, right):
                return self.binary(operator, self.value(left, scope), self.value(right, scope))

    def binary(self, operator: str, left: str, right: str) -> str:
        if operator == "over":
            return self.choose(f"{right} != {self.convert('0')}", f"{left} / {right}", left)
        if operator in ("min", "max"):
            return self.choose(f"{left} {'<' if operator == 'min' else '>'} {right}", left, right)
        return f"({left} {operator} {right})"

    def condition(self, condition: Compare | Exceeds, scope: Scope) -> str:
        if isinstance(condition, Exceeds):
            return f"{self.value(condition.left, scope)} > {self.value(condition.right, scope)}"
        return (
            f"{self.index(condition.left, scope)} {condition.operator} {self.index(condition.right, scope)}"
        )

    def place(self, target: Element | Scalar, scope: Scope) -> str:
        return self.value(target, scope)

    def block(self, block: Block, scope: Scope) -> list[str]:
        return indented([line for statement in block for line in self.statement(statement, scope)])

    def statement(self, statement: Statement, scope: Scope) -> list[str]:
        match statement:
            case Assign(target, value):
                return [f"{self.place(target, scope)} = {self.value(value, scope)};"]
            case If(condition, body, otherwise):
                lines = [f"if ({self.condition(condition, scope)}) {{", *self.block(body, scope)]
                return lines + (["} else {", *self.block(otherwise, scope)] if otherwise else []) + ["}"]
            case Switch(subject, body, rest):
                number = self.value(subject, scope)
                small = self.choose(f"{number} * {number} < 9999", f"{number} * 5", "0")
                head = f"switch ((int){small if self.program.is_real else number} % 6) {{ case -1: case 1:"
                return [head, *self.block(body, scope), "case 2: case 5:", *self.block(rest, scope), ";}"]
            case Loop():
                return self.loop(statement, scope)
            case Leave():
                return [self.leave]
            case Swap():
                return [self.swap]


class C(Speller):
    swap = "{ elem *other = x; x = y; y = other; }"
    leave = "leave();"

    def source(self) -> str:
        program = self.program
        size = program.size_type
        # Narrow elements would be promoted to int, whose products overflow.
        number = "uint32_t" if program.element in ("uint8_t", "uint16_t") else program.element
        sizes = "const struct sizes *sizes" if program.sizes_in_memory else f"{size} n, {size} m, {size} t"
        arrays = [
            self.parameter(name, layout) for name, layout in zip(MATRICES, program.layouts, strict=True)
        ]
        given = [
            f"{'rows' if layout == 'rows' else 'arrays'}[{k}]" for k, layout in enumerate(program.layouts)
        ]
        given_sizes = "&(struct sizes){a[0], a[1], a[2]}" if program.sizes_in_memory else "a[0], a[1], a[2]"
        return f"""\
#include <stddef.h>
#include <stdint.h>
#define MIN(a, b) ((a) < (b) ? (a) : (b))
typedef {program.element} elem{" __attribute__((aligned(1)))" * program.misaligned};
typedef {number} number;
struct record {{ elem f0, f1, f2; }};
struct sizes {{ {size} n, m, t; }};
struct pointers {{ long unused; void *A, *B; elem *x, *y; }};
_Noreturn void leave(void);

__attribute__((noinline)) void kernel({sizes}, {size} base, {size} ld,
    {", ".join(arrays)}, elem *x, elem *y, elem *results, struct pointers **held) {{
{THROUGH_MEMORY * program.pointers_in_memory}\
  number s0 = 1, s1 = 0, s2 = results[2];
{self.body()}
  results[0] = s0, results[1] = s1;
}}

void entry(const long *a, void **arrays, void **rows) {{
  struct pointers pointers = {{0, {given[0]}, {given[1]}, arrays[4], arrays[5]}}, *held = &pointers;
  kernel({given_sizes}, a[3], a[4], {", ".join(given)}, arrays[4], arrays[5], arrays[6], &held);
}}
"""

    def parameter(self, name: str, layout: str) -> str:
        name = "restrict " * (self.program.restrict and name in "CW") + name
        return {
            "vla": f"elem (*{name})[ld]",
            "fixed": f"elem (*{name})[{FIXED_PITCH}]",
            "flat": f"elem *{name}",
            "records": f"struct record (*{name})[ld]",
            "rows": f"elem **{name}",
        }[layout]

    def name(self, name: str) -> str:
        return "sizes->" * (self.program.sizes_in_memory and name in SIZES) + name

    def variable(self, name: str, index: Index, scope: Scope) -> str:
        may_be_negative = index.constant < 0 or len(index.terms) > 1
        return "(long)" * (may_be_negative and scope[name] not in SIGNED) + self.name(name)

    def place(self, target: Element | Scalar, scope: Scope) -> str:
        if isinstance(target, Scalar):
            return target.name
        array, row, column = target.array, self.index(target.row, scope), self.index(target.column, scope)
        if array in VECTORS:
            return f"{array}[{row}]"
        layout = self.program.layouts[MATRICES.index(array)]
        if layout != "flat":
            return f"{array}[{row}][{column}]" + f".f{target.field}" * (layout == "records")
        if any(index.constant < 0 or len(index.terms) > 1 for index in (target.row, target.column)):
            return f"{array}[(long)({row}) * (long)ld + (long)({column})]"
        return f"{array}[({row}) * ld + {column}]"

    def element(self, element: Element, scope: Scope) -> str:
        return "(number)" * (not self.program.is_real) + self.place(element, scope)

    def convert(self, text: str) -> str:
        return f"(number){text}"

    def choose(self, condition: str, yes: str, no: str) -> str:
        return f"({condition} ? {yes} : {no})"

    def loop(self, loop: Loop, scope: Scope) -> list[str]:
        def bound(index: Index) -> str:
            text = self.index(index, scope)
            is_typed = all(scope.get(name, loop.type) == loop.type for name, _ in index.terms)
            return text if is_typed else f"({loop.type})({text})"

        start, stop = bound(loop.start), bound(loop.stops[0])
        for other in loop.stops[1:]:
            stop = f"MIN({stop}, {bound(other)})"
        first, i = [f"__builtin_assume({start} <= {stop});"] * loop.assumes, loop.counter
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
        body = self.block(loop.body, scope | {loop.counter: loop.type})
        return [f"for ({loop.type} {i} = {header}) {{", *indented(first), *body, "}"]


class Rust(Speller):
    """All arrays are slices, so an index out of bounds panics."""

    swap = "core::mem::swap(&mut x, &mut y);"
    leave = "unsafe { leave() }"

    @property
    def primitive(self) -> str:
        element = self.program.element
        return {"double": "f64", "float": "f32"}.get(element, "u" + element[4:-2])

    def source(self) -> str:
        arrays = (*MATRICES, *VECTORS)
        given = ", ".join(f"slice({k})" for k in range(len(arrays)))
        slices = ", ".join(f"mut {name}: &'a mut [Elem]" for name in arrays)
        return f"""\
#![no_std]
#![allow(warnings, unconditional_panic, arithmetic_overflow)]
use core::num::Wrapping;
type Elem = {self.primitive if self.program.is_real else f"Wrapping<{self.primitive}>"};
extern "C-unwind" {{ fn leave() -> !; }}

#[no_mangle]
#[inline(never)]
pub fn kernel<'a>(n: usize, m: usize, t: usize, ld: usize,
    {slices}, results: &mut [Elem; 3]) {{
  let [mut s0, mut s1, mut s2] = [{self.convert("1")}, {self.convert("0")}, results[2]];
{self.body()}
  (results[0], results[1]) = (s0, s1);
}}

#[no_mangle]
pub unsafe extern "C-unwind" fn entry(a: &[usize; 6], arrays: &[*mut Elem; 7]) {{
  let slice = |k: usize| core::slice::from_raw_parts_mut(arrays[k], a[5]);
  kernel(a[0], a[1], a[2], a[4], {given}, &mut *arrays[6].cast());
}}
"""

    def variable(self, name: str, index: Index, scope: Scope) -> str:
        return name

    def element(self, element: Element, scope: Scope) -> str:
        row = self.index(element.row, scope)
        if element.array in VECTORS:
            return f"{element.array}[{row}]"
        return f"{element.array}[({row}) * ld + {self.index(element.column, scope)}]"

    def convert(self, text: str) -> str:
        return f"{'Wrapping' * (not self.program.is_real)}({text} as {self.primitive})"

    def choose(self, condition: str, yes: str, no: str) -> str:
        return f"(if {condition} {{ {yes} }} else {{ {no} }})"

    def loop(self, loop: Loop, scope: Scope) -> list[str]:
        stop = self.index(loop.stops[0], scope)
        for other in loop.stops[1:]:
            stop = f"usize::min({stop}, {self.index(other, scope)})"
        if loop.margin:
            stop = f"usize::saturating_sub({stop}, {loop.margin})"
        steps = f"({self.index(loop.start, scope)}..{'=' * loop.inclusive}({stop}) as usize)"
        steps += ".rev()" * loop.backward + f".step_by({loop.step})" * (loop.step > 1)
        return [
            f"for {loop.counter} in {steps} {{",
            *self.block(loop.body, scope | {loop.counter: "size_t"}),
            "}",
        ]


def spell(program: Program) -> str:
    return (Rust if program.language == "rust" else C)(program).source()
