//! Tells the commands which LLVM the plugin that is built with them is for.

fn main() -> Result<(), hedra_find_llvm::Error> {
    hedra_find_llvm::export_major().map(drop)
}
