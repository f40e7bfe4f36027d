//! Links libLLVM.
