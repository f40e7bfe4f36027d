"""Edits the text of a module, so that the harness learns what it does."""

from __future__ import annotations

import re

TYPE = r"(?P<type>\{[^}]*\}|<[^>]*>|\[[^%]*?\]|[%\w.]+)"
POINTER = r'ptr (?P<pointer>%[\w.$-]+|%"[^"]*")'
ACCESS = re.compile(rf"  (?:\S+ = load|(?P<store>store)) (?:volatile |atomic )?{TYPE}.*?, {POINTER}")
OPERAND = r"[^,]*? ([^ ,]+)"
MEMORY_CALL = re.compile(
    rf"call void @llvm\.mem(set|cpy|move)[\w.]*\(ptr{OPERAND}, (?:ptr|i8){OPERAND}, i64{OPERAND},"
)


def with_accesses_traced(ir: str) -> str:
    """The module, with a call of the harness's `touch` before each access that is not to a variable."""
    lines: list[str] = []
    variables: set[str] = set()
    for line in ir.splitlines():
        accesses: list[tuple[str, str, bool]] = []
        if line.startswith("define"):
            variables.clear()
        elif " = alloca " in line:
            variables.add(line.split()[0])
        elif match := ACCESS.match(line):
            size = f"ptrtoint (ptr getelementptr ({match['type']}, ptr null, i32 1) to i64)"
            accesses = [(match["pointer"], size, bool(match["store"]))]
        elif match := MEMORY_CALL.search(line):
            kind, target, source, size = match.groups()
            accesses = [(target, size, True)] + [(source, size, False)] * (kind != "set")
        for pointer, size, is_write in accesses:
            if pointer not in variables:
                lines.append(f"  call void @touch(ptr {pointer}, i64 {size}, i32 {int(is_write)})")
        lines.append(line)
    return "\n".join([*lines, "declare void @touch(ptr, i64, i32)\n"])


def with_witness(ir: str) -> str:
    """The module, with each generated block noting that it ran."""
    lines, pending = [], False
    for line in ir.splitlines():
        if pending and " = phi " not in line:
            lines.append("  store volatile i8 1, ptr @generated_code_ran")
        pending = (pending and " = phi " in line) or line.lstrip('"').startswith(("polly.loop", "polly.stmt"))
        lines.append(line)
    return "\n".join([*lines, "@generated_code_ran = external global i8\n"])


def without_panics(ir: str) -> str:
    """All that a Rust kernel needs from `core` are its panics, which become side exits."""
    panics = re.findall(r"^declare .*? @(_R\w+|_ZN\w+)\(", ir, re.MULTILINE)
    if not panics:
        return ir
    names = "|".join([*panics, "leave"])
    ir = re.sub(rf"^declare .*? @({names})\(.*$", "", ir, flags=re.MULTILINE)
    return re.sub(rf"@({names})\b", "@leave", ir) + "declare void @leave()\n"
