//! The grid's limits on a script's requests.

use std::collections::VecDeque;
use std::time::Duration;

use islewatch_core::Moment;

/// The silence that opens a shut throttle.
pub(super) const CLEARS_AFTER: Duration = Duration::from_secs(40);

/// The grid's limits on one object's requests.
pub(super) struct Throttle {
    requests: Window,
    server_errors: Window,
    shut_until: Moment,
}

impl Throttle {
    pub fn new() -> Self {
        Self {
            requests: Window::new(25, Duration::from_secs(20)),
            server_errors: Window::new(5, Duration::from_secs(60)),
            shut_until: Moment::default(),
        }
    }

    /// Whether a request may leave. Trying while the throttle is shut keeps it shut.
    pub fn admit(&mut self, now: Moment) -> bool {
        let open = now >= self.shut_until
            && !self.requests.is_full(now)
            && !self.server_errors.is_full(now);
        if open {
            self.requests.add(now);
        } else {
            self.shut_until = now + CLEARS_AFTER;
        }
        open
    }

    pub fn note_server_error(&mut self, now: Moment) {
        self.server_errors.add(now);
    }
}

/// Room for `limit` events in any `span`.
struct Window {
    latest: VecDeque<Moment>,
    limit: usize,
    span: Duration,
}

impl Window {
    fn new(limit: usize, span: Duration) -> Self {
        Self { latest: VecDeque::new(), limit, span }
    }

    fn is_full(&self, now: Moment) -> bool {
        self.latest.len() == self.limit && now < self.latest[0] + self.span
    }

    fn add(&mut self, now: Moment) {
        if self.latest.len() == self.limit {
            self.latest.pop_front();
        }
        self.latest.push_back(now);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn second(n: i64) -> Moment {
        Moment::from_millis(n * 1000)
    }

    #[test]
    fn the_26th_request_in_20_seconds_shuts_it_until_40_seconds_of_silence() {
        let mut throttle = Throttle::new();
        assert!((0..25).all(|_| throttle.admit(second(0))));
        assert!(!throttle.admit(second(19)));
        assert!(!throttle.admit(second(58)));
        assert!(!throttle.admit(second(97)));
        assert!(throttle.admit(second(137)));
    }

    #[test]
    fn five_server_errors_in_a_minute_shut_it() {
        let mut throttle = Throttle::new();
        for at in [0, 10, 20, 30, 40] {
            assert!(throttle.admit(second(at)));
            throttle.note_server_error(second(at));
        }
        assert!(!throttle.admit(second(50)));
    }
}
