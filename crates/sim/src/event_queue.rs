//! Events in the order of their times.

use std::cmp::Ordering;
use std::collections::BinaryHeap;

use islewatch_core::Moment;

/// Events waiting for their time. Those due together come out in the order they were planned.
pub(crate) struct EventQueue<E> {
    entries: BinaryHeap<Entry<E>>,
    planned: u64,
}

impl<E> EventQueue<E> {
    pub fn new() -> Self {
        Self { entries: BinaryHeap::new(), planned: 0 }
    }

    pub fn plan(&mut self, at: Moment, event: E) {
        self.planned += 1;
        self.entries.push(Entry { due: (at, self.planned), event });
    }

    pub fn next_due(&self) -> Moment {
        self.entries.peek().map_or(Moment::NEVER, |entry| entry.due.0)
    }

    pub fn pop(&mut self) -> Option<(Moment, E)> {
        self.entries.pop().map(|entry| (entry.due.0, entry.event))
    }
}

struct Entry<E> {
    due: (Moment, u64),
    event: E,
}

impl<E> Ord for Entry<E> {
    /// Reversed, because the heap yields its greatest entry first.
    fn cmp(&self, other: &Self) -> Ordering {
        other.due.cmp(&self.due)
    }
}

impl<E> PartialOrd for Entry<E> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<E> PartialEq for Entry<E> {
    fn eq(&self, other: &Self) -> bool {
        self.due == other.due
    }
}

impl<E> Eq for Entry<E> {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn events_come_out_by_time_then_in_the_order_planned() {
        let mut queue = EventQueue::new();
        for (at, event) in [(5, 'c'), (1, 'a'), (5, 'd'), (1, 'b'), (5, 'e')] {
            queue.plan(Moment::from_millis(at), event);
        }
        let order: String = std::iter::from_fn(|| queue.pop()).map(|(_, event)| event).collect();
        assert_eq!(order, "abcde");
        assert_eq!(queue.next_due(), Moment::NEVER);
    }
}
