use std::cell::RefCell;
use std::future::ready;
use std::ops::Range;

use islewatch_core::history::{Archive, Key, Stretch};

use super::store::{Chunks, Fault, Task};

/// The demo's history, which goes when the page does.
impl Chunks for RefCell<Archive> {
    fn get(&self, ranges: Vec<Range<Key>>) -> Task<'_, Vec<Vec<u8>>> {
        Box::pin(ready(Ok(self.borrow().get(ranges))))
    }

    fn save(&self, stretch: Stretch) -> Task<'_, ()> {
        Box::pin(ready(self.borrow_mut().save(&stretch).map_err(Fault::from)))
    }
}
