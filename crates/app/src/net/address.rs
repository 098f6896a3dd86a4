//! The addresses of sources, as people type them.

use percent_encoding::percent_decode_str;

/// The group that a split collector's address names with `#group=`.
pub(crate) fn group_in(url: &str) -> Option<String> {
    let (_, name) = url.split_once("#group=")?;
    Some(percent_decode_str(name).decode_utf8_lossy().into_owned())
}

pub(crate) fn without_fragment(url: &str) -> &str {
    url.split_once('#').map_or(url, |(before, _)| before)
}

/// Whether it starts with a host and no scheme, as `example.org/dump` does.
pub(crate) fn looks_like_a_host(typed: &str) -> bool {
    let host = typed.split_once('/').map_or(typed, |(host, _)| host);
    !typed.contains("://")
        && !host.starts_with('.')
        && (host.contains(':') || host.contains('.') && host != typed)
}

/// Without a scheme, `example.org/dump` would be a path on this site.
pub(crate) fn with_scheme(typed: &str, page_url: &str) -> String {
    let typed = typed.trim();
    let scheme = if page_url.starts_with("http:") { "http" } else { "https" };
    if looks_like_a_host(typed) { format!("{scheme}://{typed}") } else { typed.into() }
}
