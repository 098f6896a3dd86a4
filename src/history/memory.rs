use std::cell::RefCell;
use std::future::ready;
use std::ops::Range;

use islewatch_core::history::{Archive, ChunkKey, DAY, PendingBatch};

use super::store::{Chunks, Fault, Task};

/// About as long as the past that a demo starts with, so that one left running does not grow.
const ISLANDS_KEPT: i64 = 9 * DAY;

/// The demo's history, which goes when the page does.
impl Chunks for RefCell<Archive> {
    fn get(&self, ranges: Vec<Range<ChunkKey>>) -> Task<'_, Vec<Vec<u8>>> {
        Box::pin(ready(Ok(self.borrow().get(ranges))))
    }

    fn save(&self, batch: PendingBatch) -> Task<'_, ()> {
        let mut archive = self.borrow_mut();
        archive.keep_islands_for(ISLANDS_KEPT);
        Box::pin(ready(archive.save(&batch).map_err(Fault::from)))
    }

    fn clear(&self) -> Task<'_, ()> {
        self.take();
        Box::pin(ready(Ok(())))
    }
}
