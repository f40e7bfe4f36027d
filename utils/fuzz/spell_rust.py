"""Spells a program in Rust. All arrays are slices, so an index out of bounds panics."""

from __future__ import annotations

from typing import ClassVar

from program import LOCAL, MATRICES, PAD, SIZES, VECTORS, WEIGHTS, Element, Local, Loop, Run, Scan, Walk
from spell import ARGUMENTS, POINTER, Scope, Speller


class Rust(Speller):
    simple: ClassVar = {
        "swap": "core::mem::swap(&mut x, &mut y);",
        "leave": "unsafe { leave() }",
        "break": "break;",
        "continue": "continue;",
        "return": "return;",
    }

    @property
    def primitive(self) -> str:
        element = self.program.element
        return {"double": "f64", "float": "f32"}.get(element, "u" + element[4:-2])

    def source(self) -> str:
        program = self.program
        given = {name: f"a[{k}]" for k, name in enumerate(ARGUMENTS)}
        constants = dict(program.constants)
        parameters = {f"{name}: usize": given[name] for name in (*SIZES, "ld") if name not in constants}
        for k, name in enumerate((*MATRICES, *VECTORS, WEIGHTS)):
            slice_ = "&'a [Elem]" if name in ("W", WEIGHTS) else "&'a mut [Elem]"
            length = given["height" if self.is_table(name) else "length"]
            type_ = f"&'a mut [{slice_}]" if self.is_table(name) else slice_
            parameters[f"mut {name}: {type_}"] = f"from_raw_parts_mut(arrays[{k}].cast(), {length})"
        names, arguments = self.shuffled(parameters | {"results: &mut [Elem; 3]": "&mut *arrays[7].cast()"})
        real, suffix = ("f32", "f") if self.primitive == "f32" else ("f64", "")
        return f"""\
#![no_std]
#![allow(warnings, unconditional_panic, arithmetic_overflow)]
use core::num::Wrapping;
use core::slice::from_raw_parts_mut;
type Elem = {self.primitive if program.is_real else f"Wrapping<{self.primitive}>"};
{"".join(f"const {name}: usize = {value}; " for name, value in constants.items())}
extern "C-unwind" {{
  fn leave() -> !;
  fn note(value: f64) -> i32;
  fn inspect(first: *const Elem, bytes: usize);
}}
unsafe extern "C" {{
  #[link_name = "sqrt{suffix}"] safe fn sqrt(value: {real}) -> {real};
  #[link_name = "exp{suffix}"] safe fn exp(value: {real}) -> {real};
}}
#[inline(never)]
fn tell(value: Elem) {{ unsafe {{ if note(value{".0" * (not program.is_real)} as f64) != 0 {{ leave() }} }} }}
#[inline(never)]
fn squash(value: Elem) -> Elem {{ value * value - value }}
fn smooth(to: &mut [Elem], from: &[Elem]) {{
  for (to, from) in to.iter_mut().zip(from.windows(3)) {{ *to = from[0] + from[1] - from[2]; }}
}}

{"#[inline]" if program.inlined else "#[no_mangle] #[inline(never)] pub"}
fn kernel<'a>({names}) {{
  let [mut s0, mut s1, mut s2] = [{self.convert("1")}, {self.convert("0")}, results[2]];
{self.body()}
  (results[0], results[1]) = (s0, s1);
}}

#[no_mangle]
pub unsafe extern "C-unwind" fn entry(a: &[usize; {len(ARGUMENTS)}], arrays: &[*mut Elem; 9]) {{
  kernel({arguments});
}}
"""

    def is_table(self, array: str) -> bool:
        return array in MATRICES and self.program.layouts[MATRICES.index(array)] == "checked"

    def element(self, element: Element, scope: Scope) -> str:
        slice_, index = self.slice_and_index(element, scope)
        return f"{slice_}[{index}]"

    def slice_and_index(self, element: Element, scope: Scope) -> tuple[str, str]:
        row, column = self.index(element.row, scope), self.index(element.column, scope)
        if self.is_table(element.array):
            return f"{element.array}[{row}]", column
        return element.array, f"({row}) * ld + {column}" if element.array in MATRICES else row

    def convert(self, text: str) -> str:
        return f"{'Wrapping' * (not self.program.is_real)}({text} as {self.primitive})"

    def truncate(self, text: str) -> str:
        return f"(({text}) as i64 as usize)" if self.program.is_real else f"({text}.0 as usize)"

    def narrow(self, text: str) -> str:
        return f"((({text}) as usize + 250) as u8 as usize)"

    def twisted(self, text: str, twist: str, scope: Scope) -> str:
        if twist == "bounded":
            return f"((({text}) as i32 - 2).clamp(0, n as i32 - 1) as usize)"
        return super().twisted(text, twist, scope)

    def choose(self, condition: str, yes: str, no: str) -> str:
        return f"(if {condition} {{ {yes} }} else {{ {no} }})"

    def loop(self, loop: Loop, scope: Scope) -> list[str]:
        stop = self.index(loop.stops[0], scope)
        if loop.row and self.is_table(loop.row.array):
            stop = f"{self.slice_and_index(loop.row, scope)[0]}.len()"
        for other in loop.stops[1:]:
            stop = f"usize::min({stop}, {self.index(other, scope)})"
        if loop.margin:
            stop = f"usize::saturating_sub({stop}, {loop.margin})"
        steps = f"({self.index(loop.start, scope)}..{'=' * loop.inclusive}({stop}) as usize)"
        steps += ".rev()" * loop.backward + f".step_by({loop.step})" * (loop.step > 1)
        return [f"for {loop.counter} in {steps} {{", *self.loop_body(loop, scope), "}"]

    def scan(self, scan: Scan, scope: Scope) -> list[str]:
        i, stop, chunk = scan.counter, self.index(scan.stop, scope), self.index(scan.chunk, scope)
        if scan.form == "pointer decoding":
            text = f'["{"fuzz" * 36}", "fuzz{"é" * 70}"][flag][..({stop}) / 2 * 2]'
            item = self.convert("item as u8")
            header = f"for ({i}, item) in {text}.chars().enumerate() {{ let at_{i} = [{item}];"
            return [header, *self.loop_body(scan, scope | {f"at_{i}": POINTER}), "}"]
        if scan.form.startswith("pointer"):
            items = f"v[..{stop}].iter()" if scan.form == "pointer" else f"v.iter().take({stop})"
            header = f"for ({i}, item) in {items}.enumerate() {{ let at_{i} = core::slice::from_ref(item);"
            return [header, *self.loop_body(scan, scope | {f"at_{i}": POINTER}), "}"]
        method = "chunks_exact" if scan.form == "whole chunks" else "chunks"
        return [
            f"for (number, chunk) in v[..{stop}].{method}({chunk}).enumerate() {{",
            f"  let ({i}, width) = (number * ({chunk}), chunk.len());",
            *self.loop_body(scan, scope | {"width": "size_t"}),
            "}",
        ]

    def collapsed(self, form: str, n: str, m: str, skipped: str) -> tuple[list[str], list[str]]:
        if form == "odometer":
            step = "if j + 1 < m { j += 1 } else { j = 0; i += 1; if i == n { break } }"
            return ["let (mut i, mut j) = (0usize, 0usize);", "loop {"], [step, "}"]
        return [
            f"for q in {skipped}..(n * m).saturating_sub({skipped}) {{",
            "let (i, j) = (q / m, q % m);",
        ], ["}"]

    def walk(self, walk: Walk, scope: Scope) -> list[str]:
        body = self.block(walk.body, scope | {f"at_{walk.name}": walk.array})
        return [f"{{ let mut at_{walk.name}: usize = {self.index(walk.start, scope)};", *body, "}"]

    def local(self, local: Local, scope: Scope) -> list[str]:
        count = 4 if local.storage == "tiny" else self.program.largest + PAD
        body = self.block(local.body, scope | {LOCAL: local.storage})
        end = "unsafe { inspect(z.as_ptr(), size_of_val(&z)) }" * local.escapes
        return [f"{{ let mut z = [{self.convert('0')}; {count}];", *body, end + "}"]

    def run(self, run: Run, scope: Scope) -> list[str]:
        count = self.index(run.count, scope)
        target, source = (
            "{}[{}..]".format(*self.slice_and_index(side, scope)) for side in (run.target, run.source)
        )
        if run.kind == "fill" or run.target.array == run.source.array:
            return [f"{target}[..{count}].fill({self.convert('0')});"]
        if run.kind == "smooth":
            return [f"smooth(&mut {target}[..{count}], &{source});"]
        return [f"{target}[..{count}].copy_from_slice(&{source}[..{count}]);"]
