//! The stored format's one building block: whole numbers in LEB128, seven bits to a byte.

use super::FormatError;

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

/// The bytes that are still to be read.
pub(super) struct Reader<'a>(pub &'a [u8]);

impl<'a> Reader<'a> {
    pub fn is_done(&self) -> bool {
        self.0.is_empty()
    }

    /// Seven bytes hold any real figure, and no sum of such numbers overflows.
    pub fn number(&mut self) -> Result<u64, FormatError> {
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
        Err(FormatError::Damaged)
    }

    pub fn fill(&mut self, numbers: &mut [u64]) -> Result<(), FormatError> {
        for number in numbers {
            *number = self.number()?;
        }
        Ok(())
    }

    pub fn bytes(&mut self) -> Result<&'a [u8], FormatError> {
        let length = self.number()? as usize;
        self.0.split_off(..length).ok_or(FormatError::Damaged)
    }

    pub fn text(&mut self) -> Result<&'a str, FormatError> {
        str::from_utf8(self.bytes()?).map_err(|_| FormatError::Damaged)
    }
}
