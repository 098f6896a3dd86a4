//! Content security policies, under which only a page's own code runs.

use base64::prelude::{BASE64_STANDARD, Engine};
use sha2::{Digest, Sha256};

/// The dashboard may read any feed, and anyone may frame it. Its tiles are sized by `style` attributes.
pub fn for_dashboard(page: &str) -> String {
    let (scripts, styles) = (hashes(page, "script"), hashes(page, "style"));
    format!(
        "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'{scripts}; style-src 'self'{styles}; \
         style-src-attr 'unsafe-inline'; img-src 'self' data: blob:; connect-src * ws: wss:; \
         manifest-src 'self'; base-uri 'none'; form-action 'self'"
    )
}

pub fn for_plain_page(script: &str) -> String {
    format!("default-src 'none'; script-src{}; connect-src 'self'", hash(script))
}

/// The hash of each inline `element`, as CSP sources.
fn hashes(page: &str, element: &str) -> String {
    let (open, close) = (format!("<{element}"), format!("</{element}>"));
    let contents = page.split_inclusive(&close).filter_map(|part| {
        Some(part.strip_suffix(&close)?.split_once(&open)?.1.split_once('>')?.1)
    });
    contents.map(hash).collect()
}

/// A browser hashes the text as parsed, which has no carriage returns.
fn hash(text: &str) -> String {
    format!(" 'sha256-{}'", BASE64_STANDARD.encode(Sha256::digest(text.replace("\r\n", "\n"))))
}
