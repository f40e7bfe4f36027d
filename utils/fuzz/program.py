"""The programs that the fuzzer makes, as trees that can be spelled in C, C++, Rust or Fortran.

Every tree has defined behaviour, and keeps it when parts are cut out:

* Out of their scopes, a counter counts as 0, a cursor stands for `x[0]` and the local array for `y`.
* Arrays have no ends: the harness makes each as long as the original program turns out to need.
* Integer elements are unsigned, and the harness treats all NaNs alike.
"""

from __future__ import annotations

from dataclasses import dataclass

SMALL, LARGE = 44, 140  # the largest size of a program's calls; LARGE passes Hedra's size guards
PAD = 4  # spare columns in a row
MATRICES = ("A", "B", "C", "W")  # only A and B may overlap; W is only read, and its numbers are small
VECTORS = ("x", "y")  # these may overlap
WEIGHTS = "v"  # a vector that is like W
LOCAL = "z"  # a vector that `Local` declares
WORKSPACE = ("reals", "integers")  # one piece of memory as a matrix of floats, and as one of ints
SCALARS = ("s0", "s1", "s2")
SIZES = ("n", "m", "t", "inc", "flag")
REALS = ("double", "float")
ELEMENTS = (*REALS, "uint8_t", "uint16_t", "uint32_t", "uint64_t")
COMPLEX = "double _Complex"
SIGNED = ("int", "long", "short", "signed char", "__int128")


@dataclass(frozen=True)
class Index:
    """A sum of counters and sizes with their factors, then maybe an operator that is hard to model."""

    terms: tuple[tuple[str, int], ...] = ()
    constant: int = 0
    twist: str = ""  # see `Speller.index`


@dataclass(frozen=True)
class Element:
    array: str
    row: Index
    column: Index = Index()
    field: int = 0  # of a record
    plane: Index = Index()  # which of several strided views


@dataclass(frozen=True)
class Chosen:
    """An element of x or y, whichever `selector` picks."""

    how: str  # "parity", "table", or "copied table": one that lives only in an inlined function
    selector: Index
    index: Index


@dataclass(frozen=True)
class Cursor:
    """The element at the cursor of a `Walk`, or at that of a loop over a pointer."""

    name: str
    offset: int = 0
    shift: int = 0  # a running index is in fixed point, with so many bits after the point


@dataclass(frozen=True)
class Scalar:
    name: str


Place = Element | Chosen | Cursor | Scalar


@dataclass(frozen=True)
class Number:
    """Sixteenths where the elements are real."""

    value: int


@dataclass(frozen=True)
class Converted:
    index: Index


@dataclass(frozen=True)
class Binary:
    operator: str  # + - * min max; "/" for reals; or "over", a division that may need its guard
    left: Value
    right: Value


@dataclass(frozen=True)
class Applied:
    function: str  # "squash", which touches no memory and is not inlined; for reals also "sqrt" and "exp"
    argument: Value


@dataclass(frozen=True)
class Choice:
    condition: Condition
    left: Value
    right: Value
    of_offsets: bool = False  # between two elements of a flat array, chooses the offset and loads once


Value = Place | Number | Converted | Binary | Applied | Choice


@dataclass(frozen=True)
class Compare:
    operator: str
    left: Index
    right: Index


@dataclass(frozen=True)
class Test:
    """A condition on data."""

    operator: str  # > or !=
    left: Value
    right: Value


@dataclass(frozen=True)
class Either:
    left: Condition
    right: Condition


Condition = Compare | Test | Either


@dataclass(frozen=True)
class Assign:
    target: Place
    value: Value
    whole: bool = False  # between two records, copies all fields at once


@dataclass(frozen=True)
class If:
    condition: Condition
    body: Block
    otherwise: Block = ()


@dataclass(frozen=True)
class Switch:
    """Some cases run `body` and fall through, some start at `rest`, and some do nothing."""

    subject: Element | Index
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
    directive: str = ""  # a key of the speller's `directives`
    row: Element | None = None  # stops at the length that this element's row has in its table


@dataclass(frozen=True)
class Scan:
    """A loop over the first `stop` elements of v that does not test its counter.

    "pointer", "pointer below" and "pointer decoding", whose rare items are longer, have a cursor named as
    the counter. "chunks", "whole chunks" and "chunks and one", which tests last, have the size `width`.
    """

    counter: str
    form: str
    stop: Index
    body: Block
    chunk: Index = Index(constant=4)


@dataclass(frozen=True)
class Collapsed:
    """One loop over all i < n and j < m: an "odometer", or "divided", with a quotient and a remainder."""

    form: str
    body: Block
    skipped: Index = Index()  # so many iterations are left out at each end of a divided loop


@dataclass(frozen=True)
class Walk:
    """Declares a cursor into a vector, which is a pointer or a running index."""

    name: str
    array: str
    start: Index
    is_pointer: bool
    body: Block


@dataclass(frozen=True)
class Advance:
    name: str
    by: Index


@dataclass(frozen=True)
class Local:
    """Declares z. It is "tiny" with 4 elements, or as long as a row: "fixed", "variable" or "heap"."""

    storage: str
    body: Block
    cleared: bool = True  # if not, the body writes each element before it reads it, and cannot be cut
    escapes: bool = False  # at the end, another function looks at it


@dataclass(frozen=True)
class Run:
    """Works on `count` neighbouring elements: "fill", "copy", "move", or "smooth", an inlined stencil.

    In Fortran, "move rows" takes two rows at once.
    """

    kind: str
    target: Element
    source: Element
    count: Index


@dataclass(frozen=True)
class Indivisible:
    """Statements that would be undefined if parts were cut out."""

    body: Block


@dataclass(frozen=True)
class Tell:
    """A call with unknown effects, which logs the value. Now and then it leaves the kernel."""

    value: Value


@dataclass(frozen=True)
class Simple:
    """A statement without operands.

    "leave" does not return, and throws in C++. "swap" exchanges the pointers x and y. "resize" stores
    through a pointer that, in calls with an overlap, points to the size m.
    Also "break", "continue" and "return".
    """

    kind: str


Compound = If | Switch | Loop | Scan | Collapsed | Walk | Local
Statement = Compound | Assign | Advance | Run | Indivisible | Tell | Simple
Block = tuple[Statement, ...]


@dataclass(frozen=True)
class Call:
    """One run of the kernel."""

    n: int
    m: int
    t: int
    inc: int = 1
    flag: int = 0
    base: int = 0
    overlap: int = -1  # how many elements B and y lie after A and x; -1 keeps them apart
    length: int = -1  # of Rust's slices, and it picks one short row in each table; -1 is ample
    # "dense"; "sparse", with zeros and infinities; "rare zeros"; "tiny", whose products are flushed to 0
    data: str = "dense"


@dataclass(frozen=True)
class Program:
    language: str  # "c", "c++", "rust" or "fortran"
    element: str
    size_type: str
    # Of each matrix: vla, fixed, flat or records; a table of rows, sized, checked or vectors; a strided view.
    layouts: tuple[str, ...]
    body: Block
    calls: tuple[Call, ...]
    largest: int = SMALL
    constants: tuple[tuple[str, int], ...] = ()  # the sizes that the kernel does not take from its caller
    order: int = 0  # picks the order of the kernel's parameters
    restrict: bool = False  # C, W and v overlap nothing, and say so
    misaligned: bool = False
    sizes_in_memory: bool = False
    pointers_in_memory: bool = False  # each use of A, B, x or y follows two pointers
    inlined: bool = False  # the kernel may be inlined into its caller
    own_library: bool = False  # it has functions of its own that are named as those of libc and OpenMP
    destructor: bool = False  # an object in the kernel tells of its end

    @property
    def is_real(self) -> bool:
        return self.element in (*REALS, COMPLEX)

    @property
    def fixed_pitch(self) -> int:
        return self.largest + PAD
