//! Dependences.
