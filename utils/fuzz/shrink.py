"""Cuts a failing program and its setting down for as long as they still fail."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import TypeVar

from program import (
    LOCAL,
    Applied,
    Assign,
    Binary,
    Block,
    Choice,
    Collapsed,
    Compound,
    Element,
    If,
    Index,
    Local,
    Loop,
    Number,
    Program,
    Scan,
    Statement,
    Value,
    Walk,
)
from settings import Setting

T = TypeVar("T")
Case = tuple[Program, Setting]
ODDITIES = ("misaligned", "sizes_in_memory", "pointers_in_memory", "inlined", "own_library", "destructor")


def shrink(case: Case, fails: Callable[[Case], bool], attempts: int) -> Case:
    """Goes round the ways to make the case smaller, until none keeps it failing or the attempts are spent."""
    position = misses = 0
    for _ in range(attempts):
        candidates = list(smaller_cases(case))
        if misses >= len(candidates):
            break
        position %= len(candidates)
        if fails(candidates[position]):
            case, misses = candidates[position], 0
        else:
            position, misses = position + 1, misses + 1
    return case


def without_one(items: tuple[T, ...]) -> Iterator[tuple[T, ...]]:
    return (items[:k] + items[k + 1 :] for k in range(len(items)))


def smaller_cases(case: Case) -> Iterator[Case]:
    program, setting = case
    programs = [replace(program, body=body) for body in smaller_blocks(program.body)]
    programs += [replace(program, **{name: False}) for name in ODDITIES]  # type: ignore[arg-type]
    yield from ((smaller, setting) for smaller in programs if smaller != program)
    settings = [replace(setting, passes=passes) for passes in without_one(setting.passes)]
    settings += [replace(setting, options=options) for options in without_one(setting.options)]
    settings += [replace(setting, c_flags=flags) for flags in without_one(setting.c_flags)]
    settings += [
        replace(setting, debug=False),
        replace(setting, uses_plugin=False, compares_machine_code=False),
    ]
    yield from ((program, smaller) for smaller in settings if smaller != setting)


def smaller_blocks(block: Block) -> Iterator[Block]:
    yield from without_one(block)
    for k, statement in enumerate(block):
        if isinstance(statement, Compound):
            yield block[:k] + statement.body + block[k + 1 :]
        yield from (
            (*block[:k], other, *block[k + 1 :])
            for other in smaller_statements(statement)
            if other != statement
        )


def smaller_statements(statement: Statement) -> Iterator[Statement]:
    match statement:
        case Assign(target, value):
            yield from (replace(statement, value=other) for other in smaller_values(value))
            if isinstance(target, Element):
                yield from (replace(statement, target=other) for other in smaller_elements(target))
        case If():
            yield from (replace(statement, otherwise=other) for other in smaller_blocks(statement.otherwise))
            yield from (replace(statement, body=other) for other in smaller_blocks(statement.body))
        case Local(cleared=False):
            yield replace(statement, cleared=True)
        case Scan() | Collapsed() | Walk() | Local():
            yield from (replace(statement, body=other) for other in smaller_blocks(statement.body))
        case Loop():
            yield from (replace(statement, body=other) for other in smaller_blocks(statement.body))
            yield replace(statement, start=Index(), margin=0)
            # A constant may be the length of a local array.
            if statement.stops[0].terms:
                yield replace(statement, stops=(Index((("n", 1),)),), row=None)
            yield replace(statement, step=1, inclusive=False)
            yield replace(statement, backward=False)
            yield replace(statement, biased=False, assumes=False, directive="")


def smaller_values(value: Value) -> Iterator[Value]:
    match value:
        case Binary(_, left, right) | Choice(_, left, right):
            yield from (left, right)
            yield from (replace(value, left=other) for other in smaller_values(left))
            yield from (replace(value, right=other) for other in smaller_values(right))
        case Applied(_, argument):
            yield argument
        case Element():
            yield Number(3)
            yield from smaller_elements(value)


def smaller_elements(element: Element) -> Iterator[Element]:
    plain = replace(element, row=Index(element.row.terms[:1]), column=Index(element.column.terms[:1]))
    if plain != element and element.array != LOCAL:
        yield plain
