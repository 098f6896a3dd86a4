//! What is made of answers: shifts, periods, the usual hour and past boards.

mod coverage;
mod past;
mod resolution;
mod usual;
mod zone;

pub use coverage::{Shift, shifts, worst};
pub use resolution::{Period, Resolution};
pub use usual::{Bustle, Usual};
pub use zone::Zone;
