//! The side table from the model's ids to the IR, and back.

use std::hash::Hash;
use std::marker::PhantomData;

use hedra_llvm::ir::{Block, Type, Value};
use hedra_scop::{BlockId, Key, LoopId, TypeId, ValueId};
use indexmap::{IndexMap, IndexSet};

/// Holds plain IR handles only, so it outlives the analyses that the model was built from.
#[derive(Clone, Debug)]
pub struct IrTable {
    pub entry: Block,
    /// The first block after the region; none if the region is the whole function.
    pub exit: Option<Block>,
    /// All blocks of the region, depth first from the entry.
    pub region: Vec<Block>,
    pub values: Handles<ValueId, Value>,
    pub types: Handles<TypeId, Type>,
    pub blocks: Handles<BlockId, Block>,
    /// The header of each loop.
    pub loops: Handles<LoopId, Block>,
    /// The blocks that branch back to the header of each loop.
    pub latches: IndexMap<LoopId, Vec<Block>>,
}

impl IrTable {
    pub fn new(entry: Block, exit: Option<Block>, region: Vec<Block>) -> Self {
        let (values, types, blocks, loops, latches) = Default::default();
        Self { entry, exit, region, values, types, blocks, loops, latches }
    }
}

/// The handles that have ids. What a pass adds to the model has no handle.
#[derive(Clone, Debug)]
pub struct Handles<K, T> {
    handles: IndexSet<T>,
    key: PhantomData<K>,
}

impl<K, T> Default for Handles<K, T> {
    fn default() -> Self {
        Self { handles: IndexSet::new(), key: PhantomData }
    }
}

impl<K: Key, T: Copy + Eq + Hash> Handles<K, T> {
    pub fn get(&self, id: K) -> Option<T> {
        self.handles.get_index(id.index()).copied()
    }

    pub fn id(&self, handle: T) -> Option<K> {
        self.handles.get_index_of(&handle).map(K::from_index)
    }

    /// Gives the next id to a handle that has none.
    pub fn insert(&mut self, handle: T) -> K {
        K::from_index(self.handles.insert_full(handle).0)
    }
}

impl IrTable {
    /// Whether the region loads or stores through a pointer of another address space than the default one.
    pub fn leaves_default_address_space(&self) -> bool {
        let mut pointers =
            self.region.iter().flat_map(|block| block.instructions()).filter_map(Value::pointer_operand);
        pointers.any(|pointer| pointer.ty().address_space().is_some_and(|space| space != 0))
    }
}
