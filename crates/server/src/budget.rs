//! One memory budget for all that clients can make the server hold: connections, bodies, replies
//! and events.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use axum::body::Bytes;

use crate::limits::{REPORT_RESERVE_BYTES, SMALL_BYTES};

/// A number of bytes to lease. Clones share it.
#[derive(Clone)]
pub struct Budget {
    total: usize,
    used: Arc<AtomicUsize>,
}

/// Bytes taken from a [`Budget`], and given back when this is dropped.
pub struct Lease {
    bytes: usize,
    used: Arc<AtomicUsize>,
}

/// The budget cannot spare what was asked for.
#[derive(Clone, Copy, Debug, thiserror::Error)]
#[error("the server's memory for requests is in use")]
pub struct NoRoom;

/// Bytes that stay on the budget for as long as they exist.
struct LeasedBytes {
    bytes: Box<[u8]>,
    _lease: Lease,
}

impl Budget {
    pub fn new(total: usize) -> Self {
        Self { total, used: Arc::default() }
    }

    pub fn used(&self) -> usize {
        self.used.load(Relaxed)
    }

    /// Leases bytes if twice as many stay free, so that large requests never shut out smaller ones.
    pub fn lease(&self, bytes: usize) -> Result<Lease, NoRoom> {
        self.lease_up_to(self.total.saturating_sub(REPORT_RESERVE_BYTES + 2 * bytes), bytes)
    }

    /// Leases bytes for a small report, which may use the reserve too.
    pub fn lease_for_report(&self, bytes: usize) -> Result<Lease, NoRoom> {
        self.lease_up_to(self.total, bytes)
    }

    /// Charges for outgoing bytes until their last clone is dropped, however many readers share them.
    pub fn charge(&self, bytes: Bytes) -> Result<Bytes, NoRoom> {
        if bytes.len() <= SMALL_BYTES {
            return Ok(bytes);
        }
        let lease = self.lease(bytes.len())?;
        // Boxing frees the buffer's spare capacity, which the lease does not cover.
        let bytes = Vec::from(bytes).into_boxed_slice();
        Ok(Bytes::from_owner(LeasedBytes { bytes, _lease: lease }))
    }

    fn lease_up_to(&self, ceiling: usize, bytes: usize) -> Result<Lease, NoRoom> {
        let add = |used: usize| (used + bytes <= ceiling).then_some(used + bytes);
        self.used.fetch_update(Relaxed, Relaxed, add).map_err(|_| NoRoom)?;
        Ok(Lease { bytes, used: Arc::clone(&self.used) })
    }
}

impl Drop for Lease {
    fn drop(&mut self) {
        self.used.fetch_sub(self.bytes, Relaxed);
    }
}

impl AsRef<[u8]> for LeasedBytes {
    fn as_ref(&self) -> &[u8] {
        &self.bytes
    }
}

#[cfg(test)]
mod tests {
    use std::iter;

    use super::*;

    #[test]
    fn each_size_leaves_room_for_a_smaller_one_and_all_leave_room_for_reports() {
        let budget = Budget::new(64 << 20);
        let mut leases = Vec::new();
        for bytes in [4 << 20, 1 << 20, 32 << 10, 1 << 10] {
            let before = leases.len();
            leases.extend(iter::from_fn(|| budget.lease(bytes).ok()));
            assert!(leases.len() > before, "{bytes}");
        }
        leases.push(budget.lease_for_report(REPORT_RESERVE_BYTES).unwrap());
        assert!(budget.lease_for_report(1 << 20).is_err());
        drop(leases);
        assert_eq!(budget.used(), 0);
    }

    #[test]
    fn shared_bytes_are_charged_once_until_the_last_reader_is_done() {
        let budget = Budget::new(64 << 20);
        let first = budget.charge(vec![7; 100_000].into()).unwrap();
        let rest_of_second = first.slice(99_998..);
        drop(first);
        assert_eq!((budget.used(), &rest_of_second[..]), (100_000, &[7, 7][..]));
        drop(rest_of_second);
        assert_eq!(budget.used(), 0);
    }
}
