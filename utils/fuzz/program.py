"""The programs that the fuzzer makes, as trees that can be spelled in C or Rust.

Every tree has defined behaviour, and keeps it when parts are cut out:

* A counter stays within -4 and MAX_SIZE + 12, and one that is not in scope counts as 0.
* A subscript has two terms at most, so the margins of harness.c hold every element.
* Integer elements are unsigned, and the harness treats all NaNs alike.
"""

from __future__ import annotations

from dataclasses import dataclass

MAX_SIZE = 44
PAD = 4  # spare columns in a row
FIXED_PITCH = MAX_SIZE + PAD
MATRICES = ("A", "B", "C", "W")  # W is only read, and its numbers are small
VECTORS = ("x", "y")
SCALARS = ("s0", "s1", "s2")
SIZES = ("n", "m", "t")
ELEMENTS = ("double", "float", "uint8_t", "uint16_t", "uint32_t", "uint64_t")
SIGNED = ("int", "long", "short", "signed char")


@dataclass(frozen=True)
class Index:
    """A sum of counters and sizes with their factors, then maybe an operator that is hard to model."""

    terms: tuple[tuple[str, int], ...] = ()
    constant: int = 0
    twist: str = ""  # "", "half", "mod" or "square"; of one counter, also "clamp" or "wrap"


@dataclass(frozen=True)
class Element:
    array: str
    row: Index
    column: Index = Index()
    field: int = 0


@dataclass(frozen=True)
class Scalar:
    name: str


@dataclass(frozen=True)
class Number:
    """Sixteenths where the elements are real."""

    value: int


@dataclass(frozen=True)
class Converted:
    index: Index


@dataclass(frozen=True)
class Binary:
    operator: str  # + - * min max, or "over", a division that may need its guard
    left: Value
    right: Value


Value = Element | Scalar | Number | Converted | Binary


@dataclass(frozen=True)
class Compare:
    operator: str
    left: Index
    right: Index


@dataclass(frozen=True)
class Exceeds:
    left: Value
    right: Value


@dataclass(frozen=True)
class Assign:
    target: Element | Scalar
    value: Value


@dataclass(frozen=True)
class If:
    condition: Compare | Exceeds
    body: Block
    otherwise: Block = ()


@dataclass(frozen=True)
class Switch:
    """For C only. Some cases run `body` and fall through, some start at `rest`, and some do nothing."""

    subject: Element | Converted
    body: Block
    rest: Block


@dataclass(frozen=True)
class Loop:
    """Runs from `start` to `margin` short of the least of `stops`."""

    counter: str
    type: str
    start: Index
    stops: tuple[Index, ...]
    body: Block = ()
    margin: int = 0
    step: int = 1
    backward: bool = False
    inclusive: bool = False
    biased: bool = False  # counts from `base`, which may be near an end of its type
    assumes: bool = False  # tells the compiler, from inside, that it is not empty


@dataclass(frozen=True)
class Leave:
    """A side exit: a call that does not return."""


@dataclass(frozen=True)
class Swap:
    """Exchanges the pointers x and y."""


Statement = Assign | If | Switch | Loop | Leave | Swap
Block = tuple[Statement, ...]


@dataclass(frozen=True)
class Call:
    """One run of the kernel."""

    n: int
    m: int
    t: int
    base: int = 0
    overlap: int = -1  # how many elements B and y lie after A and x; -1 keeps them apart
    length: int = -1  # of Rust's slices; -1 is ample


@dataclass(frozen=True)
class Program:
    language: str  # "c" or "rust"
    element: str
    size_type: str
    layouts: tuple[str, ...]  # of each matrix: vla, fixed, flat, records or rows
    body: Block
    calls: tuple[Call, ...]
    restrict: bool = False  # C and W overlap nothing, and say so
    misaligned: bool = False
    sizes_in_memory: bool = False
    pointers_in_memory: bool = False  # each use of A, B, x or y follows two pointers

    @property
    def is_real(self) -> bool:
        return self.element in ELEMENTS[:2]
