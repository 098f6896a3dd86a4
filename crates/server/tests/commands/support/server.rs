use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, ExitStatus, Stdio};

use islewatch_core::wire::{Entry, Snapshot};
use reqwest::blocking::{Client, RequestBuilder};
use reqwest::header::HeaderMap;
use tempfile::TempDir;

use super::islewatch;

/// A running `islewatch serve`, with a data folder that outlives restarts.
pub struct Server {
    pub folder: TempDir,
    pub announcement: String,
    pub address: String,
    pub key: String,
    pub client: Client,
    pub process: Option<Child>,
}

/// A whole answer from the server.
pub struct Reply {
    pub status: u16,
    pub headers: HeaderMap,
    pub body: String,
}

impl Server {
    pub fn start(options: &[&str]) -> Self {
        Self::start_in(tempfile::tempdir().unwrap(), options)
    }

    pub fn start_in(folder: TempDir, options: &[&str]) -> Self {
        let mut server = Self {
            folder,
            announcement: String::new(),
            address: String::new(),
            key: String::new(),
            client: Client::builder().no_proxy().build().unwrap(),
            process: None,
        };
        server.restart(options);
        server
    }

    /// Kills it as `kill -9` does, and starts it again.
    pub fn restart(&mut self, options: &[&str]) {
        self.restart_as(islewatch(), options);
    }

    pub fn restart_as(&mut self, mut command: Command, options: &[&str]) {
        self.kill();
        command.args(["serve", "--listen", "127.0.0.1:0", "--data", "."]).args(options);
        let log = File::create(self.folder.path().join("log")).unwrap();
        command.current_dir(&self.folder).stdout(Stdio::piped()).stderr(log);
        let process = self.process.insert(command.spawn().unwrap());

        self.announcement.clear();
        let mut out = BufReader::new(process.stdout.take().unwrap());
        while !self.announcement.contains("your key") {
            assert!(out.read_line(&mut self.announcement).unwrap() > 0, "{}", self.log());
        }
        self.address = self.announcement.split('/').nth(2).unwrap().into();
        self.key = match command.get_envs().find(|(name, _)| *name == "ISLEWATCH_KEY") {
            Some((_, Some(key))) => key.to_str().unwrap().into(),
            _ => fs::read_to_string(self.folder.path().join("key")).unwrap().trim().into(),
        };
    }

    /// Sends a signal such as `TERM`, and waits for the server to end.
    pub fn stop(&mut self, signal: &str) -> ExitStatus {
        let mut process = self.process.take().unwrap();
        let kill = format!("kill -s {signal} {}", process.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        process.wait().unwrap()
    }

    pub fn kill(&mut self) {
        if let Some(mut process) = self.process.take() {
            process.kill().unwrap();
            process.wait().unwrap();
        }
    }

    pub fn log(&self) -> String {
        fs::read_to_string(self.folder.path().join("log")).unwrap()
    }

    pub fn url(&self, route: &str) -> String {
        format!("http://{}{route}", self.address)
    }

    pub fn inbox(&self) -> String {
        self.url(&format!("/in/{}", self.key))
    }

    pub fn get(&self, route: &str) -> Reply {
        Reply::to(self.client.get(self.url(route)))
    }

    /// A request to a route under `/in/KEY/`.
    pub fn post(&self, route: &str) -> RequestBuilder {
        self.client.post(format!("{}/{route}", self.inbox()))
    }

    pub fn notify(&self, body: &str) -> Reply {
        Reply::to(self.post("notify").body(body.to_owned()))
    }

    pub fn notify_at(&self, second: u64, body: &str) -> Reply {
        Reply::to(self.post(&format!("notify?at={second}")).body(body.to_owned()))
    }

    pub fn snapshot(&self) -> Snapshot {
        serde_json::from_str(&self.get("/api/snapshot").body).unwrap()
    }

    pub fn entry(&self, island: &str) -> Option<Entry> {
        self.snapshot().islands.into_iter().find(|entry| entry.island == island)
    }

    pub fn residents(&self, island: &str) -> Option<u16> {
        self.entry(island).map(|entry| entry.residents)
    }

    pub fn metric(&self, name: &str) -> usize {
        let (metrics, start) = (self.get("/metrics").body, format!("islewatch_{name} "));
        metrics.lines().find_map(|line| line.strip_prefix(&start)).unwrap().parse().unwrap()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.kill();
    }
}

impl Reply {
    pub fn to(request: RequestBuilder) -> Self {
        let response = request.send().unwrap();
        let (status, headers) = (response.status().as_u16(), response.headers().clone());
        Self { status, headers, body: response.text().unwrap() }
    }

    /// Checks that a script would get this status, and text that names the cause.
    #[track_caller]
    pub fn assert_says(&self, status: u16, cause: &str) {
        assert_eq!(self.status, status, "{}", self.body);
        assert_eq!(self.headers["content-type"], "text/plain; charset=utf-8");
        assert!(self.body.contains(cause), "{}", self.body);
    }
}
