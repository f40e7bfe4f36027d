//! `hedra-opt`, which stands in for LLVM's `opt`.

use std::process::ExitCode;

use hedra_link_llvm as _;

fn main() -> ExitCode {
    hedra::tool::main()
}
