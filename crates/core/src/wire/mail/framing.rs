//! Where a mail's header and parts start and end.

/// The length of the lines up to and including the first blank one.
pub(super) fn header_len(raw: &[u8]) -> usize {
    let mut len = 0;
    for line in lines(raw) {
        len += line.len();
        if matches!(line, b"\n" | b"\r\n") {
            break;
        }
    }
    len
}

fn lines(bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    bytes.split_inclusive(|&byte| byte == b'\n')
}

/// The parts between the lines `--boundary`, up to `--boundary--` or the end.
pub(super) fn split<'a>(body: &'a [u8], boundary: &[u8]) -> Vec<&'a [u8]> {
    let mut parts = Vec::new();
    let mut part_start = None;
    let mut offset = 0;
    for line in lines(body) {
        let rest = line.trim_ascii().strip_prefix(b"--").and_then(|it| it.strip_prefix(boundary));
        if let Some(ending @ (b"" | b"--")) = rest {
            parts.extend(part_start.map(|start| &body[start..offset]));
            if ending == b"--" {
                return parts;
            }
            part_start = Some(offset + line.len());
        }
        offset += line.len();
    }
    parts.extend(part_start.map(|start| &body[start..]));
    parts
}
