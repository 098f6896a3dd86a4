//! Accepts connections, within the memory budget.
//!
//! A report cannot be told from anything else until its headers are read. So when the budget is
//! used up, connections are still accepted, into a few spare places where the oldest gives way.

use std::collections::VecDeque;
use std::io;
use std::time::Duration;

use axum::Router;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use socket2::SockRef;
use tokio::net::{TcpListener, TcpStream};
use tokio::task::JoinHandle;
use tokio::time::{Instant, sleep, timeout_at};
use tokio_io_timeout::TimeoutStream;

use crate::budget::{Budget, Lease};
use crate::limits;

/// A connection in a spare place has at least this long to finish its request.
const SPARE_TIME: Duration = Duration::from_secs(1);

/// The connections that the budget had no room for, oldest first, with when each was accepted.
#[derive(Default)]
struct SpareConnections(VecDeque<(Instant, JoinHandle<()>)>);

pub async fn accept_forever(listener: TcpListener, routes: Router, budget: Budget) {
    let mut spare = SpareConnections::default();
    loop {
        let socket = match listener.accept().await {
            Ok((socket, _)) => socket,
            Err(error) => {
                tracing::warn!("cannot accept a connection: {error}");
                sleep(Duration::from_millis(100)).await;
                continue;
            }
        };
        if let Ok(lease) = budget.lease(limits::CONNECTION_BYTES) {
            tokio::spawn(serve(socket, routes.clone(), Some(lease)));
        } else {
            spare.make_room().await;
            spare.0.push_back((Instant::now(), tokio::spawn(serve(socket, routes.clone(), None))));
        }
    }
}

impl SpareConnections {
    async fn make_room(&mut self) {
        self.0.retain(|(_, task)| !task.is_finished());
        if self.0.len() >= limits::SPARE_CONNECTIONS
            && let Some((accepted, mut oldest)) = self.0.pop_front()
        {
            timeout_at(accepted + SPARE_TIME, &mut oldest).await.ok();
            oldest.abort();
        }
    }
}

/// Without a lease, it serves one request.
async fn serve(socket: TcpStream, routes: Router, lease: Option<Lease>) {
    // These fail only if the client has gone, which is no fault of ours.
    send_promptly(&socket).ok();
    let mut socket = TimeoutStream::new(socket);
    socket.set_write_timeout(Some(limits::STALL_TIME));
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(limits::REQUEST_TIME)
        .max_buf_size(limits::HEADER_BYTES)
        .keep_alive(lease.is_some())
        .serve_connection(TokioIo::new(Box::pin(socket)), TowerToHyperService::new(routes));
    connection.await.ok();
}

/// Keeps events from waiting in the kernel, for each other or behind megabytes of older ones.
///
/// A slow reader then falls behind in our own queue, where it can skip to a fresh snapshot.
fn send_promptly(socket: &TcpStream) -> io::Result<()> {
    socket.set_nodelay(true)?;
    #[cfg(target_os = "linux")]
    return SockRef::from(socket).set_tcp_notsent_lowat(limits::UNSENT_BYTES);
    // This buffer also holds what is on its way, so it has to be larger.
    #[cfg(not(target_os = "linux"))]
    return SockRef::from(socket).set_send_buffer_size(4 * limits::UNSENT_BYTES as usize);
}
