"""Spells a program in C++, where side exits throw and objects have destructors."""

from __future__ import annotations

from program import MATRICES, Element
from spell import ARGUMENTS, Scope
from spell_c import C

# The standard headers would take longer to compile than all else in a trial.
LIBRARY = """\
template <class T> struct vector {
  T *first, *last, *capacity;
  size_t size() const { return last - first; }
  T &operator[](size_t k) const { return first[k]; }
  T &at(size_t k) const { if (k >= size()) fail(); return first[k]; }
};
struct Witness { ~Witness() { note(-1); } };
struct Buffer { elem *p; ~Buffer() { delete[] p; } };
struct Any { void *p; template <class T> operator T *() const { return (T *)p; } };
"""


class Cpp(C):
    array_type = "Any"
    call = "try {{ kernel({}); }} catch (int) {{ note(-2); }}"

    def library(self) -> str:
        return LIBRARY

    def parameter(self, k: int, layout: str) -> tuple[str, str]:
        if layout not in ("vectors", "checked"):
            return super().parameter(k, layout)
        table = f"(vector<elem> *)arrays[{k}]"
        end = f"{table} + a[{ARGUMENTS.index('height')}]"
        return f"const vector<vector<elem>> &{MATRICES[k]}", f"{{{table}, {end}, {end}}}"

    def element(self, element: Element, scope: Scope) -> str:
        if self.layout(element.array) != "checked":
            return super().element(element, scope)
        return f"{element.array}.at({self.index(element.row, scope)}).at({self.index(element.column, scope)})"

    def row_length(self, row: Element, scope: Scope) -> str | None:
        has_length = self.layout(row.array) in ("vectors", "checked")
        return f"{row.array}[{self.index(row.row, scope)}].size()" if has_length else None

    def heap(self, count: str) -> tuple[str, str]:
        return f"Buffer buffer{{new elem[{count}]}}; elem *z = buffer.p;", ""
