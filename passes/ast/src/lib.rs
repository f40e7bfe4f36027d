//! AST.
