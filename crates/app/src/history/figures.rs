//! Numbers as they are shown. What was not counted is empty, and never zero.

/// To one decimal, or two where it would otherwise look like nothing.
pub fn number(value: Option<f64>) -> String {
    let Some(value) = value else { return String::new() };
    let scale = if value < 1.0 { 100.0 } else { 10.0 };
    ((value * scale).round() / scale).to_string()
}

/// A share as a percentage, without the sign. Only all is 100, and only none is 0.
pub fn percent(share: f64) -> String {
    let is_part = 0.0 < share && share < 1.0;
    number(Some(if is_part { (100.0 * share).clamp(0.01, 99.9) } else { 100.0 * share }))
}

pub fn whole(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}

pub fn or_dash(figure: String) -> String {
    if figure.is_empty() { "–".into() } else { figure }
}
