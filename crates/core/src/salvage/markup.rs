//! Tells web pages and programs' data from what people write, and takes the text that a page shows.

use std::borrow::Cow;

/// Elements whose content is not part of a page's text.
const HIDDEN: [&str; 5] = ["script", "style", "svg", "template", "title"];

/// Elements that may start or end in the middle of a line, or of a cell.
const INLINE: [&str; 11] =
    ["a", "b", "code", "em", "font", "i", "mark", "span", "strong", "u", "wbr"];

/// Whether a text has markup, a style sheet or JSON in it.
pub(super) fn is_code(text: &str) -> bool {
    is_page(text)
        || ["{", "</", "/>"].iter().any(|mark| text.contains(mark))
        || text.lines().any(|line| line.trim_end().ends_with('['))
}

fn is_page(text: &str) -> bool {
    text.trim_start_matches('\u{feff}').trim_start().starts_with('<')
}

/// What a web page shows, with a line for each block. Any other text stays as it is.
pub(super) fn visible_text(text: &str) -> Cow<'_, str> {
    if !is_page(text) {
        return text.into();
    }
    let mut visible = String::new();
    let mut rest = text;
    while let Some((before, tag)) = rest.split_once('<') {
        visible.push_str(before);
        if let Some(comment) = tag.strip_prefix("!--") {
            rest = comment.split_once("-->").map_or("", |(_, after)| after);
        } else if let Some(data) = tag.strip_prefix("![CDATA[") {
            let (data, after) = data.split_once("]]>").unwrap_or((data, ""));
            visible.push_str(data);
            rest = after;
        } else if tag.starts_with(|c: char| c.is_ascii_alphabetic() || "/!?".contains(c)) {
            let name = name_of(tag);
            let is_among = |names: &[&str]| names.iter().any(|it| it.eq_ignore_ascii_case(name));
            rest = after_tag(tag);
            let has_content =
                !tag.starts_with('/') && !tag[..tag.len() - rest.len()].ends_with("/>");
            if has_content && is_among(&HIDDEN) {
                rest = after_end_tag(rest, name);
            }
            if !is_among(&INLINE) && !visible.ends_with('\n') {
                visible.push('\n');
            }
        } else {
            visible.push('<');
            rest = tag;
        }
    }
    (visible + rest).into()
}

fn name_of(tag: &str) -> &str {
    let name = tag.strip_prefix('/').unwrap_or(tag);
    &name[..name.bytes().take_while(u8::is_ascii_alphanumeric).count()]
}

/// What follows the `>` that ends a tag. One inside an attribute's quotes does not end it.
fn after_tag(tag: &str) -> &str {
    let mut open_quote = None;
    let mut previous = 0;
    for (at, byte) in tag.bytes().enumerate() {
        match (open_quote, byte) {
            (None, b'>') => return &tag[at + 1..],
            (None, b'"' | b'\'') if previous == b'=' => open_quote = Some(byte),
            (Some(quote), _) if quote == byte => open_quote = None,
            _ => {}
        }
        previous = byte;
    }
    ""
}

fn after_end_tag<'a>(content: &'a str, name: &str) -> &'a str {
    let mut end_tags = content.match_indices("</").map(|(at, _)| &content[at + 1..]);
    end_tags.find(|tag| name_of(tag).eq_ignore_ascii_case(name)).map_or("", after_tag)
}
