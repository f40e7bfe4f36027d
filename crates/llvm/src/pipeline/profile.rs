//! What the compiler's own profile, as of `-fprofile-use`, says about blocks. Without one, none is cold or hot.

use super::FunctionManager;
use crate::ir::{Block, Function};

bridged! {
    /// Those that LLVM itself optimizes for size.
    pub fn cold_blocks(manager: FunctionManager, function: Function) -> Vec<Block> = hedra_cold_blocks;
    pub fn hot_blocks(manager: FunctionManager, function: Function) -> Vec<Block> = hedra_hot_blocks;
}
