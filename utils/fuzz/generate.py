"""Makes a random program from a seed."""

from __future__ import annotations

import random
from dataclasses import replace

from idioms import Idioms
from program import COMPLEX, ELEMENTS, LARGE, MATRICES, REALS, SIGNED, SMALL, Block, Call, Program

LANGUAGES = {"c": 50, "c++": 20, "rust": 14, "fortran": 16}  # with their shares
# The methods of `Idioms` that make nests, with their shares.
KINDS = {
    "free_nest": 14,
    "product": 9,
    "skipping_product": 5,
    "accumulation": 5,
    "reduction": 1,
    "stencil": 8,
    "scratch": 5,
    "walk": 5,
    "resampling": 2,
    "packing": 2,
    "collapsed": 3,
    "fields": 3,
    "convolution": 3,
    "recurrence": 4,
    "delay_line": 3,
    "lookups": 3,
    "thresholds": 3,
    "shared_test": 2,
    "uneven_rows": 3,
    "work_array": 3,
    "channels": 2,
    "scans": 3,
    "row_by_row": 4,
    "transposition": 2,
    "ragged": 2,
    "independent": 6,
    "workspace": 2,
    "beside_irregular": 5,
    "flagged": 1,
    "flux": 4,
    "window": 4,
    "modes": 2,
    "dynamic_program": 3,
    "temporary": 3,
}
C_LAYOUTS = ("fixed", "fixed", "flat", "flat", "flat", "records", "rows", "checked", "view")
LAYOUTS = {
    "c": (*C_LAYOUTS, "vla", "vla", "vla", "sized"),
    "c++": (*C_LAYOUTS, "vectors", "vectors", "vectors", "checked"),
    "rust": ("flat", "flat", "checked"),
    "fortran": ("vla", "vla", "flat", "view", "view"),
}


def bases(size_type: str, largest: int) -> tuple[int, ...]:
    """Where biased counters start: near the ends of their type, and of narrower ones."""
    room = largest + 21
    return {
        "int": (2**31 - room, -(2**31) + 8, -20),
        "long": (2**63 - room, -(2**63) + 8, 2**31 - 20, -20),
        "unsigned": (2**32 - room, 2**31 - 20),
        "size_t": (-room, 2**63 - 20, 2**32 - 20),
    }[size_type]


def outline(rng: random.Random, languages: list[str]) -> Program:
    """All of a program but its body and its calls."""

    def chance(probability: float) -> bool:
        return rng.random() < probability

    (language,) = rng.choices(languages, [LANGUAGES[name] for name in languages])
    is_c = language in ("c", "c++")
    elements = REALS * 3 + ELEMENTS * (language != "fortran") + (COMPLEX,) * (language != "rust")
    size_types = {"rust": ["size_t"], "fortran": ["int", "int", "long"]}
    usual, mixes = rng.choice(LAYOUTS[language]), chance(0.25)
    largest = LARGE if chance(0.125) else SMALL
    sizes = {"n": rng.randint(largest - 12, largest), "m": rng.randint(3, largest), "t": rng.randint(1, 3)}
    constants = rng.choice([["n"], ["t"], ["n", "m", "ld"], ["n", "m", "t", "ld"]]) if chance(0.15) else []
    return Program(
        language=language,
        element=rng.choice(elements),
        size_type=rng.choice(
            size_types.get(language, ["int", "int", "int", "long", "long", "unsigned", "size_t"])
        ),
        layouts=tuple(rng.choice(LAYOUTS[language]) if mixes and chance(0.5) else usual for _ in MATRICES),
        body=(),
        calls=(),
        largest=largest,
        constants=tuple((name, sizes.get(name, largest + 4)) for name in constants),
        order=rng.randrange(1000) if chance(0.5) else 0,
        restrict=chance(0.5),
        misaligned=language == "c" and chance(0.1),
        sizes_in_memory=is_c and not constants and chance(0.15),
        pointers_in_memory=language == "c" and chance(0.15),
        inlined=chance(0.15),
        own_library=language == "c" and chance(0.08),
        destructor=language == "c++" and chance(0.5),
    )


def calls(rng: random.Random, program: Program, signed: bool) -> tuple[Call, ...]:
    def size() -> int:
        return rng.choice([rng.randint(2, 9), rng.randint(15, SMALL), rng.randint(31, SMALL)])

    def call() -> Call:
        return Call(size(), size(), rng.randint(1, 3), flag=rng.randint(0, 1))

    least = -3 if signed else 0
    steps = [2, 3] + [0] * (program.language != "fortran") + [-1] * signed
    largest = Call(program.largest, program.largest - rng.randint(0, 11), 2, flag=rng.randint(0, 1))
    made = [replace(call(), n=least), replace(call(), m=least), replace(call(), t=0), Call(1, 1, 1)]
    made += [call(), replace(call(), inc=rng.choice(steps)), replace(call(), data="sparse")]
    made += [largest, replace(largest, n=SMALL, m=SMALL - 3, flag=1 - largest.flag, data="rare zeros")]
    made += [replace(call(), data="tiny")] * program.is_real
    if program.language != "fortran":
        made += [
            replace(call(), length=rng.randint(0, 600)),
            replace(call(), n=SMALL, length=rng.randint(0, 600)),
        ]
    if program.language in ("c", "c++"):
        made += [replace(call(), base=base) for base in bases(program.size_type, program.largest)]
        # C lets structs overlap only as wholes, and each has three elements.
        shifts = [3, 51] if "records" in program.layouts else [1, 3, 50]
        made += [replace(call(), overlap=shift) for shift in (0, rng.choice(shifts))]
    constants = dict(program.constants)
    made = [replace(each, n=constants.get("n", each.n), m=constants.get("m", each.m)) for each in made]
    # With a constant size, all calls would be large.
    return tuple(rng.sample(made, 3) if "n" in constants and program.largest == LARGE else made)


def body(maker: Idioms, kinds: list[str]) -> Block:
    """One or more nests, with other loops and statements between them."""
    rng, program = maker.rng, maker.outline
    # A failed bounds check may not leave a loop whose iterations are independent.
    possible = {
        "independent": program.language != "rust" and "checked" not in program.layouts,
        "workspace": maker.is_c and program.element != COMPLEX,
    }
    kinds = [kind for kind in kinds if possible.get(kind, True)] or ["product"]
    block: Block = ()
    for kind in rng.choices(kinds, [KINDS[kind] for kind in kinds], k=rng.choice([1] * 7 + [2, 2, 3])):
        block += getattr(maker, kind)()
        block += maker.neighbour() if maker.chance(0.3) else ()
        block += maker.statements((), 0, 0, 0, 1)
    return maker.neighbour() + block if maker.chance(0.1) else block


def generate(seed: int, languages: list[str], kinds: list[str]) -> Program:
    rng = random.Random(seed)
    program = outline(rng, languages)
    signed = (
        program.size_type in SIGNED and program.language != "fortran" and "vectors" not in program.layouts
    )
    signed = signed and rng.random() < 0.7
    return replace(program, body=body(Idioms(rng, program, signed), kinds), calls=calls(rng, program, signed))
