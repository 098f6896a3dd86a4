//! Mail, as a server pipes it and as a person pastes it.

#![no_main]

use islewatch_core::wire::mail::{self, Mail};
use libfuzzer_sys::fuzz_target;

fuzz_target!(|bytes: &[u8]| {
    if let Ok(mail) = Mail::read(bytes) {
        // One byte of a legacy character set takes at most three in UTF-8.
        assert!(mail.body.len() <= 3 * bytes.len());
    }
    let text = String::from_utf8_lossy(bytes);
    let decoded = mail::decode(&text);
    if !mail::is_encoded(&text) {
        assert_eq!(decoded.as_deref(), Ok(&*text));
    }
});
