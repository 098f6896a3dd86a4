//! The data folder across stops, backups and accidents.

use std::fs;
use std::io::Write;
use std::net::TcpStream;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;

use crate::support::{Ran, Server, islewatch_limited, run};

fn database(server: &Server) -> PathBuf {
    server.folder.path().join("islewatch.sqlite")
}

fn back_up(server: &Server, file: &Path) -> Ran {
    run(&["backup", file.to_str().unwrap(), "--data", server.folder.path().to_str().unwrap()], "")
}

/// A server whose data folder starts with nothing but this file as its database.
fn start_from(file: &Path) -> Server {
    let folder = tempfile::tempdir().unwrap();
    fs::copy(file, folder.path().join("islewatch.sqlite")).unwrap();
    Server::start_in(folder, &[])
}

#[cfg(unix)]
#[test]
fn a_clean_stop_leaves_everything_in_one_file() {
    for signal in ["TERM", "INT"].repeat(4) {
        let mut server = Server::start(&[]);
        let reports: String = (0..50).map(|n| format!("NOTIFY~Place {n}~1~0\n")).collect();
        server.notify(&reports).assert_says(200, "OK");
        let _readers = ["/events", "/api/history", "/api/history?by=island"].map(|route| {
            let mut socket = TcpStream::connect(&server.address).unwrap();
            write!(socket, "GET {route} HTTP/1.1\r\nHost: here\r\n\r\n").unwrap();
            socket
        });
        assert!(server.stop(signal).success(), "{}", server.log());
        assert!(!server.folder.path().join("islewatch.sqlite-wal").exists());
        assert_eq!(start_from(&database(&server)).metric("residents"), 50);
    }
}

#[cfg(unix)]
#[test]
fn it_does_so_while_another_program_has_the_database_open() {
    let mut server = Server::start(&[]);
    let other = rusqlite::Connection::open(database(&server)).unwrap();
    other.query_one("SELECT count(*) FROM sqlite_schema", [], |row| row.get::<_, u32>(0)).unwrap();
    server.notify("NOTIFY~HIP~5~1");
    assert!(server.stop("TERM").success(), "{}", server.log());
    assert_eq!(start_from(&database(&server)).residents("HIP"), Some(5));
}

#[test]
fn a_backup_made_during_writes_restores_the_reports_and_the_key() {
    let (server, backups) = (Server::start(&[]), tempfile::tempdir().unwrap());
    let (file, is_done) = (backups.path().join("backup"), AtomicBool::new(false));
    server.notify("NOTIFY~HIP~5~1");
    let ran = thread::scope(|scope| {
        scope.spawn(|| {
            for n in (0..100).cycle().take_while(|_| !is_done.load(Relaxed)) {
                server.notify(&format!("NOTIFY~OIP~{n}~0")).assert_says(200, "OK");
            }
        });
        let ran = back_up(&server, &file);
        is_done.store(true, Relaxed);
        ran
    });
    assert_eq!(ran.code, 0, "{}", ran.err);
    assert!(!ran.out.contains(&server.key));
    assert_eq!(fs::read_dir(&backups).unwrap().count(), 1);
    #[cfg(unix)]
    assert_eq!(std::os::unix::fs::MetadataExt::mode(&fs::metadata(&file).unwrap()) & 0o777, 0o600);

    let mut restored = start_from(&file);
    assert_eq!((restored.residents("HIP"), &restored.key), (Some(5), &server.key));
    // The backup's key does not come back once it has been replaced.
    fs::remove_file(restored.folder.path().join("key")).unwrap();
    restored.restart(&[]);
    assert_ne!(restored.key, server.key);
}

#[test]
fn a_backup_overwrites_nothing_and_needs_a_database() {
    let (server, backups) = (Server::start(&[]), tempfile::tempdir().unwrap());
    let file = backups.path().join("backup");
    fs::write(&file, "mine").unwrap();
    assert!(back_up(&server, &file).err.contains("exists already"));
    assert_eq!(fs::read_to_string(&file).unwrap(), "mine");

    fs::remove_file(&file).unwrap();
    let ran =
        run(&["backup", file.to_str().unwrap(), "--data", backups.path().to_str().unwrap()], "");
    assert!(ran.code == 1 && ran.err.contains("there is no"), "{}", ran.err);
    assert_eq!(fs::read_dir(&backups).unwrap().count(), 0);
}

#[cfg(unix)]
#[test]
fn a_backup_that_does_not_fit_leaves_no_file() {
    let (server, backups) = (Server::start(&[]), tempfile::tempdir().unwrap());
    let mut command = islewatch_limited("-f 8");
    command
        .arg("backup")
        .arg(backups.path().join("backup"))
        .arg("--data")
        .arg(server.folder.path());
    let output = command.output().unwrap();
    assert!(String::from_utf8_lossy(&output.stderr).contains("cannot back up"));
    assert_eq!(fs::read_dir(&backups).unwrap().count(), 0);
}

#[cfg(unix)]
#[test]
fn a_database_that_was_emptied_or_deleted_is_reported_at_start() {
    let mut server = Server::start(&[]);
    let losses: [fn(&Path); 2] =
        [|file| fs::write(file, "").unwrap(), |file| fs::remove_file(file).unwrap()];
    for lose in losses {
        assert!(!server.log().contains("emptied"));
        server.stop("TERM");
        lose(&database(&server));
        server.restart(&[]);
        assert!(server.log().contains("was emptied or deleted"));
        server.restart(&[]);
    }
}

#[cfg(unix)]
#[test]
fn with_no_room_for_the_shared_memory_file_it_starts_and_serves_reads() {
    let mut server = Server::start(&[]);
    server.notify("NOTIFY~HIP~5~1");
    server.stop("TERM");
    server.restart_as(islewatch_limited("-f 4"), &[]);
    assert_eq!(server.residents("HIP"), Some(5));
    assert_eq!(server.get("/api/history").status, 200);
    server.notify("NOTIFY~HIP~6~1").assert_says(429, "disk may be full");
}
