//! Writing for spreadsheets.

use std::borrow::Cow;

/// Someone's text as a CSV field that a spreadsheet will not run as a formula.
pub fn text_cell(text: &str) -> Cow<'_, str> {
    if text.starts_with(['=', '+', '-', '@', '\t', '\r']) {
        format!("'{text}").into()
    } else {
        text.into()
    }
}
