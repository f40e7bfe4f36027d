//! Turns a `memset` or a `memcpy` in a nest into loops over the elements of its array.
//!
//! As a range of bytes, the call would make the whole array one of bytes, without rows, and no loop could be fused with
//! it. LLVM's loop idiom pass turns the loops that gained nothing back into calls.
//!
//! ```text
//! memcpy(b, a, 8 * n * m);   =>   for (i = 0; i < n; i++) for (j = 0; j < m; j++) b[i * m + j] = a[i * m + j];
//! ```
//! Precondition: the length is one of whole elements, which are moved in a type that keeps every bit. The rows are a
//! guess: where they do not make up the length, the innermost loop does all the work.

mod grid;
mod sweeps;

use hedra_lift::detect::Entry;
use hedra_llvm::analysis::{Analyses, Loop, Scev};
use hedra_llvm::ir::{Builder, Opcode, Type, Value};

use super::motion::carrier_type;
use super::{Rewrite, Tally, fresh_nests, instructions_in};
use grid::{Grid, Length};
pub use sweeps::fold_sweeps;

/// A call that fills or copies whole elements.
struct Run {
    call: Value,
    destination: Value,
    source: Source,
    length: Value,
    element: Type,
    element_bytes: u64,
    grid: Grid,
}

#[derive(Clone, Copy)]
enum Source {
    Byte(Value),
    Memory(Value),
}

/// The loads and stores of a nest that are to the arrays of some pointers, and all of one type.
pub(super) struct Peers {
    accesses: Vec<Value>,
    element: Type,
    pub element_bytes: u64,
}

impl Peers {
    pub fn of(analyses: &Analyses, nest: Loop, pointers: &[Value]) -> Option<Self> {
        let arrays: Vec<_> = pointers.iter().filter_map(|&it| array_of(analyses, it)).collect();
        let is_peer = |access: &Value| {
            let array = access.accessed_type().and_then(|_| array_of(analyses, access.pointer_operand()?));
            array.is_some_and(|it| arrays.contains(&it))
        };
        let accesses: Vec<_> = instructions_in(nest).into_iter().filter(is_peer).collect();
        let element = accesses.first()?.accessed_type().filter(|it| it.is_int() || it.is_float())?;
        let module = analyses.function().module();
        let element_bytes = module.alloc_size(element).filter(|bytes| matches!(bytes, 1 | 2 | 4 | 8))?;
        let is_uniform = accesses.iter().all(|peer| peer.accessed_type() == Some(element))
            && module.size_in_bits(element) == Some(8 * element_bytes);
        is_uniform.then_some(Self { accesses, element, element_bytes })
    }
}

/// Expands the calls on arrays that their nests also load from or store to.
pub fn expand_memory_calls(analyses: &Analyses) -> Tally {
    let runs_in =
        |nest| instructions_in(nest).into_iter().filter_map(move |call| Run::of(analyses, nest, call));
    let runs: Vec<_> = fresh_nests(analyses).into_iter().flat_map(runs_in).collect();
    Tally::of(Rewrite::MemoryCall, runs.iter().filter_map(Run::expand).count())
}

impl Run {
    fn of(analyses: &Analyses, nest: Loop, call: Value) -> Option<Self> {
        let name = call.intrinsic_name().filter(|_| !call.is_volatile())?;
        let [destination, from, length, ..] = call.arguments()[..] else { return None };
        let source = match name.as_str() {
            "llvm.memset" if from.is_const_int() => Source::Byte(from),
            "llvm.memcpy" => Source::Memory(from),
            _ => return None,
        };
        let peers = Peers::of(analyses, nest, &call.arguments())?;
        (length.ty().int_bits() == Some(64)).then_some(())?;
        let is_fixed = |it: Value| analyses.scev(it).is_some_and(|it| analyses.is_loop_invariant(it, nest));
        let is_whole = [destination, from, length].into_iter().all(is_fixed);
        let grid = Grid::guess(
            analyses,
            nest,
            &peers,
            Length { value: length, per_element: peers.element_bytes, is_whole },
        )?;
        let (element, element_bytes) =
            (carrier_type(analyses.function(), peers.element), peers.element_bytes);
        Some(Self { call, destination, source, length, element, element_bytes, grid })
    }

    fn expand(&self) -> Option<()> {
        let shift = self.length.ty().const_int(self.element_bytes.ilog2().into());
        let early = Builder::before(self.call)?;
        let count = early.binary(Opcode::LShr, self.length, shift, "run.count");
        let index = self.grid.enclose(self.call, count, &early)?;
        let builder = Builder::before(self.call)?;
        let address = |base| builder.gep(self.element, base, &[index], "run.address");
        let value = match self.source {
            Source::Byte(byte) => {
                let bits = self.element.context().int_type(8 * self.element_bytes as u32);
                let pattern = i128::from(byte.as_int()? & 0xff) * 0x0101_0101_0101_0101;
                builder.cast(Opcode::BitCast, bits.const_int(pattern), self.element, "run.value")
            }
            Source::Memory(source) => {
                let load = builder.load(self.element, address(source), "run.value");
                load.set_alignment(1);
                load
            }
        };
        builder.store(value, address(self.destination)).set_alignment(1);
        self.call.erase();
        Some(())
    }
}

/// What pointers into one array have in common: their object, or the address or the table that it is loaded from.
pub(crate) fn array_of(analyses: &Analyses, pointer: Value) -> Option<(Scev, bool)> {
    let object = analyses.underlying_object(pointer.ty().is_pointer().then_some(pointer)?);
    let holder = object.pointer_operand().filter(|_| object.is_a(Opcode::Load));
    let holder = Entry::of(analyses, object).map(|entry| entry.field.table).or(holder);
    Some((analyses.scev(holder.unwrap_or(object))?, holder.is_some()))
}
