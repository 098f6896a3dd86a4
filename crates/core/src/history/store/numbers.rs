//! The stored format's one building block: whole numbers in LEB128, seven bits to a byte.

use super::error::Unreadable;

pub(super) fn write(out: &mut Vec<u8>, numbers: &[u64]) {
    for &(mut number) in numbers {
        while number >= 0x80 {
            out.push(number as u8 | 0x80);
            number >>= 7;
        }
        out.push(number as u8);
    }
}

pub(super) fn write_bytes(out: &mut Vec<u8>, bytes: &[u8]) {
    write(out, &[bytes.len() as u64]);
    out.extend_from_slice(bytes);
}

/// Writes how many numbers follow, then the numbers. Zeros at the end are left out.
pub(super) fn write_list(out: &mut Vec<u8>, numbers: &[u64]) {
    let length = numbers.iter().rposition(|&number| number != 0).map_or(0, |last| last + 1);
    write(out, &[length as u64]);
    write(out, &numbers[..length]);
}

/// A stored number that has to fit a smaller type.
pub(super) fn narrow<T: TryFrom<u64>>(number: u64) -> Result<T, Unreadable> {
    T::try_from(number).map_err(|_| Unreadable::Damaged)
}

/// The bytes that are still to be read.
pub struct ByteReader<'a>(pub &'a [u8]);

impl<'a> ByteReader<'a> {
    pub fn is_done(&self) -> bool {
        self.0.is_empty()
    }

    /// Seven bytes hold any real figure, and no sum of such numbers overflows.
    pub fn number(&mut self) -> Result<u64, Unreadable> {
        let mut number = 0;
        let mut shift = 0;
        while let ([byte, rest @ ..], ..49) = (self.0, shift) {
            self.0 = rest;
            number |= u64::from(byte & 0x7f) << shift;
            if *byte < 0x80 {
                return Ok(number);
            }
            shift += 7;
        }
        Err(Unreadable::Damaged)
    }

    pub fn fill(&mut self, numbers: &mut [u64]) -> Result<(), Unreadable> {
        for number in numbers {
            *number = self.number()?;
        }
        Ok(())
    }

    /// Reads what [`write_list`] wrote into the start of `numbers`.
    pub fn list(&mut self, numbers: &mut [u64]) -> Result<(), Unreadable> {
        let length: usize = narrow(self.number()?)?;
        self.fill(numbers.get_mut(..length).ok_or(Unreadable::Damaged)?)
    }

    pub fn bytes(&mut self) -> Result<&'a [u8], Unreadable> {
        let length: usize = narrow(self.number()?)?;
        self.0.split_off(..length).ok_or(Unreadable::Damaged)
    }

    pub fn text(&mut self) -> Result<&'a str, Unreadable> {
        str::from_utf8(self.bytes()?).map_err(|_| Unreadable::Damaged)
    }
}
