//! Threads for work that grows with the board, so that the network's threads stay free for reports.

use std::time::Instant;

use tokio::runtime::Handle;
use tokio::task::JoinSet;

use super::refusal::Refusal;
use crate::limits::TURN_WAIT;

/// A second runtime. Its few threads also bound how many replies are being written at once.
#[derive(Clone)]
pub struct Background(Handle);

impl Background {
    pub fn new(runtime: Handle) -> Self {
        Self(runtime)
    }

    /// Does `work` there, unless its turn comes too late.
    pub async fn run<T: Send + 'static>(
        &self,
        work: impl Future<Output = Result<T, Refusal>> + Send + 'static,
    ) -> Result<T, Refusal> {
        let asked = Instant::now();
        let unless_late = async move {
            if asked.elapsed() > TURN_WAIT {
                return Err(Refusal::later("too many reads are waiting"));
            }
            work.await
        };
        // Dropping the set cancels the work, so nothing is done for a client that has left.
        let mut task = JoinSet::new();
        task.spawn_on(unless_late, &self.0);
        match task.join_next().await {
            Some(Ok(outcome)) => outcome,
            _ => Err(Refusal::later("the server could not finish")),
        }
    }
}
