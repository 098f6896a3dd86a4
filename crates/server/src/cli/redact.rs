//! Keeps keys out of error messages, which end up in logs and bounces.
//!
//! One slip on a command line can put the key in the place of any argument.

use clap::error::{ContextKind, ContextValue, ErrorKind};

const HIDDEN: &str = "…";

/// The same complaint about the command line, without the values that were typed.
pub fn usage_error(mut error: clap::Error) -> clap::Error {
    let typed = match error.kind() {
        ErrorKind::UnknownArgument => ContextKind::InvalidArg,
        ErrorKind::InvalidSubcommand => ContextKind::InvalidSubcommand,
        _ => ContextKind::InvalidValue,
    };
    if let Some(ContextValue::String(text)) = error.get(typed)
        && !text.is_empty()
        && !is_option_name(text)
    {
        error.insert(typed, ContextValue::String(HIDDEN.into()));
        // These tips repeat what was typed.
        error.remove(ContextKind::Suggested);
    }
    error
}

/// Hides the key of any address that an error's message holds.
pub fn error(error: anyhow::Error) -> anyhow::Error {
    let hide_key = |word: &str| match word.split_once("/in/") {
        Some((server, key)) if !key.starts_with("KEY") => format!("{server}/in/{HIDDEN}"),
        _ => word.into(),
    };
    let message = format!("{error:#}");
    let hidden = message.split(' ').map(hide_key).collect::<Vec<_>>().join(" ");
    if hidden == message { error } else { anyhow::Error::msg(hidden) }
}

fn is_option_name(text: &str) -> bool {
    text.starts_with('-') && text.chars().all(|c| c.is_ascii_lowercase() || c == '-')
}
