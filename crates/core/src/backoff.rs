//! How long to wait before a retry.

use std::time::Duration;

/// Fuzzy exponential backoff: base · 2ⁿ, capped, plus jitter, so that retries spread out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Backoff {
    base: Duration,
    cap: Duration,
    fuzz: Duration,
    failures: u32,
}

impl Backoff {
    /// The constants of in-world scripts.
    pub const SCRIPT: Self = Self::from_secs(30, 7200, 10);
    /// The constants of the page.
    pub const BROWSER: Self = Self::from_secs(1, 30, 1);

    /// The longest `Retry-After` that is obeyed, so that a mistaken one cannot stop retries for good.
    const LONGEST_WAIT: Duration = Self::SCRIPT.cap;

    pub const fn from_secs(base: u64, cap: u64, fuzz: u64) -> Self {
        Self {
            base: Duration::from_secs(base),
            cap: Duration::from_secs(cap),
            fuzz: Duration::from_secs(fuzz),
            failures: 0,
        }
    }

    /// Notes a failure and says how long to wait. `jitter` is a random number from 0 to 1.
    pub fn fail(&mut self, retry_after: Option<Duration>, jitter: f64) -> Duration {
        let doubled = self.base.saturating_mul(2u32.saturating_pow(self.failures)).min(self.cap);
        self.failures = self.failures.saturating_add(1);
        let fuzz = Duration::from_millis((self.fuzz.as_millis() as f64 * jitter) as u64);
        retry_after.map_or(doubled, |asked| asked.min(Self::LONGEST_WAIT)) + fuzz
    }

    /// Starts over, after a success.
    pub fn reset(&mut self) {
        self.failures = 0;
    }
}
