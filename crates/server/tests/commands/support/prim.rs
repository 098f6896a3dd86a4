use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::sync::{Arc, Mutex};
use std::thread;

/// Stands in for a prim's URL, on loopback.
pub struct Prim {
    pub url: String,
    state: Arc<Mutex<State>>,
}

#[derive(Default)]
struct State {
    reply: String,
    asked: usize,
}

impl Prim {
    pub fn answering(head: &str, body: &str) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let url = format!("http://{}/cap/a-secret-capability", listener.local_addr().unwrap());
        let prim = Self { url, state: Arc::default() };
        prim.answer(head, body);
        let state = Arc::clone(&prim.state);
        thread::spawn(move || {
            for mut socket in listener.incoming().flatten() {
                let lines = BufReader::new(&socket).lines().map_while(Result::ok);
                let request: Vec<_> = lines.take_while(|line| !line.is_empty()).collect();
                let mut state = state.lock().unwrap();
                state.asked += usize::from(request.first().is_some_and(|it| it.starts_with("GET")));
                socket.write_all(state.reply.as_bytes()).ok();
            }
        });
        prim
    }

    /// `head` is the status, and any header lines.
    pub fn answer(&self, head: &str, body: &str) {
        self.state.lock().unwrap().reply = format!("HTTP/1.0 {head}\r\n\r\n{body}");
    }

    pub fn asked(&self) -> usize {
        self.state.lock().unwrap().asked
    }
}
