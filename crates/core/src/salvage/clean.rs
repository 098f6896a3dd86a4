//! The direct path, for a text that is a dump and nothing else.

use super::draft::{Draft, Shape};

/// The whole of a text after its headers, if every field of that is a cell.
pub(super) fn read<'a>(
    text: &str,
    shape: Shape<'a>,
    is_header: fn(&str) -> bool,
) -> Option<Draft<'a>> {
    let mut body = mail_body(text).trim_start();
    while let Some((line, rest)) = body.split_once('\n')
        && is_header(line)
    {
        body = rest.trim_start();
    }
    let body = body.trim_end();
    if !body.as_bytes().split(|byte| matches!(byte, b',' | b'!')).all(is_cell) {
        return None;
    }
    let draft = Draft::of_cells(body, shape);
    // Several lines that do not add up to one dump may be a log of several.
    (draft.fits() || !body.contains('\n')).then_some(draft)
}

/// Digits up to the second `~`. After that come named fields, whose punctuation is no longer ASCII.
fn is_cell(field: &[u8]) -> bool {
    let mut tildes = 0;
    field.trim_ascii().iter().all(|&byte| {
        tildes += usize::from(byte == b'~');
        let is_in_a_name = tildes >= 2 && (byte.is_ascii_alphabetic() || !byte.is_ascii());
        byte.is_ascii_digit() || byte == b'~' || is_in_a_name
    })
}

/// What stands between a plain mail's header and its signature, or any other text as it is.
fn mail_body(text: &str) -> &str {
    if !mail_has_field(text, "from:") && !mail_has_field(text, "subject:") {
        return text;
    }
    let body = text.trim_start().split_once("\n\n").map_or(text, |(_, body)| body);
    body.split_once("\n-- \n").map_or(body, |(body, _)| body)
}

/// Whether a text's first paragraph, taken as a mail's header, has a line that starts with `name` in any case.
pub(crate) fn mail_has_field(text: &str, name: &str) -> bool {
    let text = text.trim_start_matches('\u{feff}').trim_start();
    let mut header = text.lines().take_while(|line| !line.is_empty());
    header.any(|line| line.get(..name.len()).is_some_and(|start| start.eq_ignore_ascii_case(name)))
}
