//! Mail, however it is encoded and nested.

use islewatch_core::wire::ReadError;
use islewatch_core::wire::mail::{self, Mail};

const BASE64_DUMP: &str = "Content-Transfer-Encoding: base64\n\nOX4xITB+MA==\n";
const FORWARD: &str = "Content-Type: message/rfc822\n\n";

fn multipart(subtype: &str, parts: &[&str]) -> String {
    let parts: String = parts.iter().map(|part| format!("--{subtype}\n{part}\n")).collect();
    format!(
        "Content-Type: multipart/{subtype}; boundary={subtype}\n\npreamble\n{parts}--{subtype}--\n"
    )
}

fn words(text: &str) -> Vec<String> {
    mail::decode(text).unwrap().split_whitespace().map(String::from).collect()
}

#[test]
fn encodings_and_character_sets_are_undone() {
    assert_eq!(mail::decode(BASE64_DUMP).unwrap(), "9~1!0~0");
    let latin = "Content-Type: text/plain; charset=iso-8859-1\r\nContent-Transfer-Encoding: Quoted-Printable\r\n\r\nCaf=E9 9=7E=\r\n1";
    assert_eq!(mail::decode(latin).unwrap(), "Café 9~1");
    assert_eq!(words("Content-Type: text/html\n\n<p>9&#126;1</p>"), ["9~1"]);
}

#[test]
fn attachments_come_before_the_body_and_nothing_comes_twice() {
    let attached = format!("Content-Type: application/octet-stream\n{BASE64_DUMP}");
    let forwarded = format!("{FORWARD}Subject: old\n\nforwarded");
    let body = multipart("alternative", &["\nplain", "Content-Type: text/html\n\n<p>rich</p>"]);
    let digest = multipart("digest", &[&format!("\n{BASE64_DUMP}")]);
    let text = multipart("mixed", &[&body, &attached, &forwarded, &digest]);
    for text in [text.replace('\n', "\r\n"), text] {
        assert_eq!(words(&text), ["9~1!0~0", "forwarded", "9~1!0~0", "plain"]);
    }
}

#[test]
fn only_a_texts_first_paragraph_makes_it_a_mail() {
    let text = "9~1, 0\n\nFrom: Ann\nDate: today\nContent-Type: text/plain\n\nhello";
    assert_eq!((Mail::detect(text), mail::decode(text)), (Ok(None), Ok(text.into())));
    assert_eq!(Mail::read(b""), Err(ReadError::NoMail));
}

#[test]
fn mail_that_is_nested_without_end_is_refused() {
    assert_eq!(words(&format!("{}{BASE64_DUMP}", FORWARD.repeat(20))), ["9~1!0~0"]);

    let encoded = "Content-Type: message/rfc822\nContent-Transfer-Encoding: quoted-printable\n\n";
    let levels = |subtype: &str, between: &str| -> String {
        let level =
            |n| format!("Content-Type: multipart/{subtype}; boundary=b{n}\n\n--b{n}\n{between}");
        (0..5000).map(level).collect()
    };
    for nest in [
        FORWARD.repeat(5000),
        encoded.repeat(5000),
        format!("{encoded}{}", FORWARD.replace('m', "=6D").repeat(5000)),
        levels("mixed", ""),
        levels("digest", "\n"),
    ] {
        let text = format!("{nest}Subject: counts\n\n9~1!0~0");
        let refusal = Some(ReadError::MailTooDeep { limit: 20 });
        assert_eq!(Mail::read(text.as_bytes()).err(), refusal);
        assert_eq!(Mail::detect(&text).err(), refusal);
        assert_eq!(mail::decode(&text).err(), refusal);
    }
}

#[test]
fn mail_that_would_take_far_more_work_than_its_size_is_refused() {
    let fields = format!("{}{BASE64_DUMP}", "a:\n".repeat(100_000));
    let parameters: String = (0..1000).map(|n| format!("; a{n}*1=b")).collect();
    let part = format!("Content-Type: text/plain{parameters}\n\n");
    for text in [fields, multipart("mixed", &[part.as_str(); 300])] {
        assert_eq!(Mail::detect(&text), Err(ReadError::MailHeaderTooLarge { limit_kib: 128 }));
    }
    let encoded = "Content-Type: message/rfc822\nContent-Transfer-Encoding: quoted-printable\n\n";
    let copies = format!("{}\n{}", encoded.repeat(15), "x".repeat(1 << 20));
    assert_eq!(Mail::detect(&copies), Err(ReadError::TooLarge));
}
