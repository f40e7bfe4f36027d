//! Links libLLVM into whatever says `use hedra_link_llvm as _;`.
//!
//! Executables and tests do. No library may: the plugin takes LLVM from the compiler that loads it, and
//! a second copy in that process would clash with the first.
