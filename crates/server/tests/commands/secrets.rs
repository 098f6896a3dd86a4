//! The commands that are given a key, and what they print.

use std::fs;
use std::io::Write;
use std::process::Stdio;

use crate::support::{Prim, Server, islewatch, run};

const KEY: &str = "0123456789abcdef0123456789abcdef";
const MAIL: &str = "Subject: count\n\nNOTIFY~HIP~5~1\n";

#[test]
fn no_slip_on_the_command_line_prints_the_key() {
    let other_server = Prim::answering("404 Not Found", &format!("No page for {KEY} here"));
    let host = other_server.url.split('/').nth(2).unwrap();
    for slip in [
        "--to HOST/in/KEY",
        "--to localhost/in/KEY",
        "--to htp://HOST/in/KEY",
        "--to http://HOST/in/KEY",
        "--to http://HOST/in/KEY'",
        "--to http://HOST/KEY",
        "--to http://HOST/in/ KEY",
        "--to KEY",
        "--to=http://HOST/in/KEY --to=http://HOST/in/KEY",
        "--too=http://HOST/in/KEY",
        "-to=http://HOST/in/KEY",
        "--tohttp://HOST/in/KEY",
        "http://HOST/in/KEY",
        "--to http://HOST --KEY",
        "--to http://HOST --key-file KEY",
        "--hours http://HOST/in/KEY",
        "--network KEY",
        "--help=KEY",
        "--layout http://HOST/in/KEY",
    ] {
        for command in ["mail", "simulate"] {
            let line = format!("{command} {slip}").replace("HOST", host).replace("KEY", KEY);
            let ran = run(&line.split(' ').collect::<Vec<_>>(), MAIL);
            assert!(ran.code != 0 && !ran.err.is_empty(), "{command} {slip}");
            assert!(!(ran.out + &ran.err).contains(KEY), "{command} {slip}: {}", ran.err);
        }
    }
    assert!(!run(&[&format!("mail --to http://{host}/in/{KEY}")], MAIL).err.contains(KEY));
}

#[test]
fn a_slip_is_still_explained_and_mail_waits_for_a_better_address() {
    assert!(run(&["mail", "--too", KEY], MAIL).err.contains("'--too'"));
    let ran = run(&["mail", "--to", &format!("localhost:8008/in/{KEY}")], MAIL);
    assert!(ran.code == 75 && ran.err.contains("an address like http://"), "{}", ran.err);
}

#[test]
fn the_key_can_come_from_the_environment_or_a_file() {
    let server = Server::start(&[]);
    let mut mail = islewatch();
    mail.args(["mail", "--to", &server.url("")]).env("ISLEWATCH_KEY", &server.key);
    let mut process = mail.stdin(Stdio::piped()).spawn().unwrap();
    process.stdin.take().unwrap().write_all(MAIL.as_bytes()).unwrap();
    assert!(process.wait().unwrap().success());
    assert_eq!(server.residents("HIP"), Some(5));

    let file = server.folder.path().join("copy");
    let arguments = ["mail", "--to", &server.url("/"), "--key-file", file.to_str().unwrap()];
    assert_eq!(run(&arguments, MAIL).code, 75);
    fs::write(&file, format!("{}\n", server.key)).unwrap();
    assert_eq!(run(&arguments, MAIL.replace('5', "6")).code, 0);
    assert_eq!(server.residents("HIP"), Some(6));

    let mut simulate = islewatch();
    simulate.args(["simulate", "--hours", "0.1", "--to", &server.url("/in/")]);
    assert!(simulate.env("ISLEWATCH_KEY", &server.key).output().unwrap().status.success());
    assert!(server.metric("islands_reporting") > 1);
}
