//! The real binary, from outside.

mod decode;
mod support;
