//! JSCoP.
