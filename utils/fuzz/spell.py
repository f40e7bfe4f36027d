"""What the spellings of a program share. Each defines `kernel`, and `entry` for the harness to call."""

from __future__ import annotations

import random
from abc import ABC, abstractmethod
from dataclasses import replace
from typing import ClassVar

from program import (
    LOCAL,
    REALS,
    SIZES,
    WEIGHTS,
    Advance,
    Applied,
    Assign,
    Binary,
    Block,
    Choice,
    Chosen,
    Collapsed,
    Compare,
    Condition,
    Converted,
    Cursor,
    Either,
    Element,
    If,
    Index,
    Indivisible,
    Local,
    Loop,
    Number,
    Place,
    Program,
    Run,
    Scalar,
    Scan,
    Simple,
    Statement,
    Switch,
    Tell,
    Value,
    Walk,
)

# The type of each size and counter. For a cursor it is the array, or POINTER; for z, its storage.
Scope = dict[str, str]
POINTER = "pointer"
IN_LOOP = "in a loop"
# The numbers that `entry` gets, in the harness's order.
ARGUMENTS = (*SIZES, "base", "ld", "length", "height", "overlap")


def indented(lines: list[str]) -> list[str]:
    return ["  " + line for line in lines]


def plus(text: str, offset: int) -> str:
    return f"{text} {'+-'[offset < 0]} {abs(offset)}" if offset else text


class Speller(ABC):
    simple: ClassVar[dict[str, str]]  # each `Simple` that the language has
    end = ";"
    braces = ("{", "} else {", "}")

    def __init__(self, program: Program) -> None:
        self.program = program

    @abstractmethod
    def source(self) -> str: ...

    @abstractmethod
    def element(self, element: Element, scope: Scope) -> str: ...

    @abstractmethod
    def convert(self, text: str) -> str:
        """A number as a value of the type that the kernel computes in."""

    @abstractmethod
    def truncate(self, text: str) -> str:
        """A small value as an integer."""

    @abstractmethod
    def choose(self, condition: str, yes: str, no: str) -> str: ...

    @abstractmethod
    def loop(self, loop: Loop, scope: Scope) -> list[str]: ...

    @abstractmethod
    def scan(self, scan: Scan, scope: Scope) -> list[str]: ...

    @abstractmethod
    def collapsed(self, form: str, n: str, m: str, skipped: str) -> tuple[list[str], list[str]]:
        """What stands before and after the body of a `Collapsed`, for positive sizes."""

    @abstractmethod
    def walk(self, walk: Walk, scope: Scope) -> list[str]: ...

    @abstractmethod
    def local(self, local: Local, scope: Scope) -> list[str]: ...

    @abstractmethod
    def run(self, run: Run, scope: Scope) -> list[str]: ...

    def switch(self, switch: Switch, scope: Scope) -> list[str]:
        return self.block(switch.body + switch.rest, scope)

    def body(self) -> str:
        return "\n".join(self.block(self.program.body, dict.fromkeys(SIZES, self.program.size_type)))

    def shuffled(self, parameters: dict[str, str]) -> tuple[str, str]:
        """The kernel's parameters, and the arguments for them."""
        pairs = list(parameters.items())
        if self.program.order:
            random.Random(self.program.order).shuffle(pairs)
        return ", ".join(name for name, _ in pairs), ", ".join(argument for _, argument in pairs)

    def variable(self, name: str, index: Index, scope: Scope) -> str:
        """A size or counter as a term of `index`."""
        return name

    def integer(self, left: str, operator: str, right: object) -> str:
        return f"(({left}) {operator} {right})"

    def choose_integer(self, condition: str, yes: str, no: str) -> str:
        return self.choose(condition, yes, no)

    def narrow(self, text: str) -> str:
        return text

    def ordered(self, text: str) -> str:
        """A value as one that can be compared."""
        return text

    def index(self, index: Index, scope: Scope) -> str:
        text = ""
        for name, factor in index.terms:
            if name in scope:
                term = f"{abs(factor)} * " * (abs(factor) != 1) + self.variable(name, index, scope)
                term += f" * {self.variable('inc', index, scope)}" * (index.twist == "stepped" and not text)
                text = f"{text or 0} - {term}" if factor < 0 else f"{text} + {term}".removeprefix(" + ")
        if not text:
            return str(abs(index.constant))
        return (
            self.twisted(plus(text, index.constant), index.twist, scope)
            if index.twist
            else plus(text, index.constant)
        )

    def twisted(self, text: str, twist: str, scope: Scope) -> str:
        n, inc = (self.variable(name, Index(), scope) for name in ("n", "inc"))
        before = self.choose_integer(f"{text} > 0", f"{text} - 1", "0")
        weight = WEIGHTS + self.subscript(text)
        scaled = self.ordered(f"{weight} * {self.convert('512')}") if self.program.is_real else weight
        return {
            "half": f"({text}) / 2",
            "mod": self.integer(text, "%", 3),
            "square": self.integer(f"({text}) * ({text})", "%", 11),
            "clamp": self.choose_integer(f"{before} < {n}", before, n),
            "wrap": self.choose_integer(f"{text} < {n}", text, f"{text} - {n}"),
            "periodic": self.integer(text, "%", n),
            "least": self.choose_integer(f"{text} < {n}", text, n),
            "most": before,
            "bounded": self.choose_integer(
                f"{text} - 1 < 0",
                "0",
                self.choose_integer(f"{text} - 1 > {n} - 1", f"{n} - 1", f"{text} - 1"),
            ),
            "ring": self.integer(text, "&", 3),
            "flipped": self.integer(text, "^", 3),
            "stepped": text,
            "shifted": self.integer(f"({text}) * 16 * {inc} + 5", ">>", 4),
            "packed": f"({text}) * ({text} + 1) / 2",
            "after packed rows": f"{text} + i * (i + 1) / 2" if "i" in scope else text,
            "narrow": self.narrow(text),
            "upwind": self.choose_integer(
                f"{self.integer(self.truncate(scaled), '&', 1)} > 0", f"{text} + 1", text
            ),
            "indirect": self.integer(self.truncate(scaled), "&", 7),
            "whole": f"({text}) * ld",
        }[twist]

    def subscript(self, text: str) -> str:
        return f"[{text}]"

    def chosen(self, chosen: Chosen, scope: Scope) -> str:
        return self.element(Element("xy"[chosen.selector.constant % 2], chosen.index), scope)

    def place(self, place: Place, scope: Scope) -> str:
        match place:
            case Scalar(name):
                return name
            case Chosen():
                return self.chosen(place, scope)
            case Cursor(name, offset, shift):
                array, position = scope.get(f"at_{name}"), f"at_{name}"
                if array == POINTER:
                    return f"{position}[{offset}]"
                position = self.integer(position, ">>", shift) if shift else position
                return array + self.subscript(plus(position, offset)) if array else "x" + self.subscript("0")
            case Element(array) if array == LOCAL and LOCAL not in scope:
                return self.element(replace(place, array="y"), scope)
            case Element():
                return self.element(place, scope)

    def loaded(self, text: str) -> str:
        return text

    def value(self, value: Value, scope: Scope) -> str:
        match value:
            case Number(number):
                return self.convert(str(number / 16 if self.program.is_real else number))
            case Converted(index):
                return self.convert(f"({self.index(index, scope)})")
            case Binary(operator, left, right):
                return self.binary(operator, self.value(left, scope), self.value(right, scope))
            case Applied(function, argument):
                return self.applied(
                    function if self.program.element in REALS else "squash", self.value(argument, scope)
                )
            case Choice(condition, left, right):
                return self.choose(
                    self.condition(condition, scope), self.value(left, scope), self.value(right, scope)
                )
            case _:
                return self.loaded(self.place(value, scope))

    def applied(self, function: str, argument: str) -> str:
        return f"{function}({argument})"

    def binary(self, operator: str, left: str, right: str) -> str:
        if operator == "over":
            return self.choose(self.compare(right, "!=", self.convert("0")), f"{left} / {right}", left)
        if operator in ("min", "max"):
            return self.choose(self.compare(left, "<" if operator == "min" else ">", right), left, right)
        return f"({left} {operator} {right})"

    def compare(self, left: str, operator: str, right: str) -> str:
        if operator != "!=":
            left, right = self.ordered(left), self.ordered(right)
        return f"{left} {operator} {right}"

    def condition(self, condition: Condition, scope: Scope) -> str:
        if isinstance(condition, Either):
            return f"({self.condition(condition.left, scope)}) || ({self.condition(condition.right, scope)})"
        if isinstance(condition, Compare):
            left, right = self.index(condition.left, scope), self.index(condition.right, scope)
            return f"({left}) {condition.operator} {right}"
        return self.compare(
            self.value(condition.left, scope), condition.operator, self.value(condition.right, scope)
        )

    def assign(self, assign: Assign, scope: Scope) -> str:
        return f"{self.place(assign.target, scope)} = {self.value(assign.value, scope)}{self.end}"

    def tell(self, value: str) -> str:
        return f"tell({self.ordered(value)});"

    def block(self, block: Block, scope: Scope) -> list[str]:
        return indented([line for statement in block for line in self.statement(statement, scope)])

    def loop_body(self, loop: Loop | Scan, scope: Scope, counter_type: str = "") -> list[str]:
        return self.block(
            loop.body, scope | {loop.counter: counter_type or self.program.size_type, IN_LOOP: ""}
        )

    def statement(self, statement: Statement, scope: Scope) -> list[str]:
        match statement:
            case Assign():
                return [self.assign(statement, scope)]
            case If(condition, body, otherwise):
                then, or_else, end = self.braces
                lines = [f"if ({self.condition(condition, scope)}) {then}", *self.block(body, scope)]
                return [*lines, *([or_else, *self.block(otherwise, scope)] if otherwise else []), end]
            case Switch():
                return self.switch(statement, scope)
            case Loop():
                return self.loop(statement, scope)
            case Scan():
                return self.scan(statement, scope)
            case Collapsed(form, body, skipped):
                n, m = (self.variable(name, Index(), scope) for name in "nm")
                before, after = self.collapsed(form, n, m, self.index(skipped, scope))
                # It is not in a loop for `continue`, which would skip the odometer's step.
                lines = self.block(body, scope | dict.fromkeys("ij", self.program.size_type))
                then, _, end = self.braces
                return [f"if ({n} > 0 && {m} > 0) {then}", *before, *lines, *after, end]
            case Walk():
                return self.walk(statement, scope)
            case Advance(name, by):
                return [f"at_{name} = at_{name} + {self.index(by, scope)}{self.end}"] * (
                    f"at_{name}" in scope
                )
            case Local():
                return self.local(statement, scope)
            case Run():
                return self.run(statement, scope)
            case Indivisible(body):
                return self.block(body, scope)
            case Tell(value):
                return [self.tell(self.value(value, scope))]
            case Simple(kind):
                is_possible = kind in self.simple and (IN_LOOP in scope or kind not in ("break", "continue"))
                return [self.simple[kind]] if is_possible else []
