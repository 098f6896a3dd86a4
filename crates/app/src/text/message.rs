//! The catalogue as `build.rs` compiles it, and what that code calls.

use std::fmt::{Display, Write};

#[allow(non_camel_case_types, non_upper_case_globals, reason = "items are named as their keys")]
pub mod messages {
    use super::{Display, Quantity, fill};

    include!(concat!(env!("OUT_DIR"), "/messages.rs"));
}

/// A number that chooses a plural form.
pub trait Quantity: Display {
    /// `None` for a number that is negative.
    fn whole(&self) -> Option<u64>;
}

impl<T: Display + Copy + TryInto<u64>> Quantity for T {
    fn whole(&self) -> Option<u64> {
        (*self).try_into().ok()
    }
}

/// Puts the arguments, in order, where the template has a NUL character.
fn fill(template: &str, arguments: &[&dyn Display]) -> String {
    let (mut words, mut arguments) = (String::new(), arguments.iter());
    for piece in template.split('\0') {
        words += piece;
        if let Some(argument) = arguments.next() {
            write!(words, "{argument}").expect("a string takes any text");
        }
    }
    words
}
