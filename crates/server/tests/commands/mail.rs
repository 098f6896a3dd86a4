use crate::support::{Ran, Server, fixture, run};

const RELAY: &str = "5233b8b2-2eb4-622b-30e8-eef4377bb7a6";
const IN_2008: &str = "Mon, 1 Sep 2008 22:27:00 -0700";
const IN_2099: &str = "Thu, 1 Jan 2099 00:00:00 +0000";

/// Pipes in an object's mail as a mail server does, envelope line and all.
fn pipe(to: &str, options: &[&str], date: &str, body: &str) -> Ran {
    let mail = format!(
        "From sensor@lsl.secondlife.com  Mon Sep  1 22:27:00 2008\nDate: {date}\nSubject: count\n\n\
         Object-Name: ResCtr\nRegion: Mauve (255744, 257792)\nLocal-Position: (1, 2, 3)\n\n{body}\n"
    );
    run(&[&["mail", "--to", to], options].concat(), mail)
}

#[test]
fn a_mailed_report_keeps_its_date_capped_at_now_and_late_mail_overwrites_nothing() {
    let server = Server::start(&[]);
    assert_eq!(pipe(&server.inbox(), &[], IN_2008, "NOTIFY~Gateway~4~0").code, 0);
    let entry = server.entry("Gateway").unwrap();
    assert!(entry.fresh_for < 0 && entry.region.as_deref() == Some("Mauve"));

    pipe(&server.inbox(), &[], IN_2099, "NOTIFY~Gateway~5~0");
    assert_eq!(pipe(&server.inbox(), &[], IN_2008, "NOTIFY~Gateway~6~0").code, 0);
    let entry = server.entry("Gateway").unwrap();
    assert!(entry.residents == 5 && (1..=600).contains(&entry.fresh_for));
}

#[cfg(unix)]
#[test]
fn a_query_is_answered_by_mail_in_the_form_that_it_asks_for() {
    let server = Server::start(&[]);
    server.notify(&fixture("2008-09-01.txt"));
    let sendmail =
        ["--sendmail", concat!(env!("CARGO_MANIFEST_DIR"), "/tests/commands/support/sendmail")];
    for (query, start) in [("QUERY ALL EXT", "0, 9~0, 0"), ("QUERY ALL", "0, 9, 0")] {
        let sent = pipe(&server.inbox(), &sendmail, IN_2008, &format!("{query}~{RELAY}")).out;
        assert!(sent.starts_with(&format!("-i -- {RELAY}@lsl.secondlife.com\n")), "{sent}");
        assert!(sent.split_once("\n\n").unwrap().1.starts_with(start), "{sent}");
    }
}

#[test]
fn nonsense_bounces_and_everything_else_queues_without_showing_the_key() {
    let mut server = Server::start(&[]);
    assert_eq!(pipe(&server.inbox(), &[], IN_2008, "Hello").code, 65);
    assert_eq!(pipe(&server.url("/in/old-key"), &[], IN_2008, "NOTIFY~HIP~1~0").code, 75);
    server.kill();
    let down = pipe(&server.inbox(), &[], IN_2008, "NOTIFY~HIP~1~0");
    assert_eq!(down.code, 75);
    assert!(down.err.contains("cannot reach") && !down.err.contains(&server.key), "{}", down.err);
}

#[test]
fn each_mailing_relay_is_judged_alone() {
    let server = Server::start(&[]);
    let dump = fixture("same-result/one-line.txt");
    let mail = |relay: &str, date: &str, dump: &str| {
        let mail = format!("From: {relay}@lsl.secondlife.com\nDate: {date}\n\n{dump}\n");
        assert_eq!(run(&["mail", "--to", &server.inbox()], mail).code, 0);
    };
    for date in [IN_2008, IN_2099] {
        mail("one", date, &dump);
        mail("other", date, &dump.replace("23~2", "1~0"));
    }
    assert!(!server.get("/dump").body.contains('~'), "two frozen caches looked like change");
}
