//! Chance that is the same for one seed on every platform.

use std::ops::Range;
use std::time::Duration;

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

/// Seeded chance. Every draw is 32 bits wide and `libm` does the maths, so all platforms agree.
pub(crate) struct SeededRng(Pcg32);

/// Each part of the simulation draws from a stream of its own, so that changing one does not change the others.
#[derive(Clone, Copy)]
pub(crate) enum RngStream {
    Islands,
    /// Newcomers and mentors in one hour, counted from 1970.
    People(i64),
    Sensors,
    Reports,
    Relays,
    Http,
}

impl SeededRng {
    pub fn new(seed: u64, of: RngStream) -> Self {
        let stream = match of {
            RngStream::Islands => 0,
            RngStream::Sensors => 1,
            RngStream::Reports => 2,
            RngStream::Relays => 3,
            RngStream::Http => 4,
            RngStream::People(hour) => (hour as u64).wrapping_add(5),
        };
        // Neighbouring PCG streams are correlated unless their states differ too.
        let state = seed.wrapping_add(stream << 32).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        Self(Pcg32::new(state, stream))
    }

    /// From 0 up to, but never, 1.
    pub fn fraction(&mut self) -> f64 {
        f64::from(self.0.next_u32()) / 4_294_967_296.0
    }

    pub fn chance(&mut self, probability: f64) -> bool {
        self.fraction() < probability
    }

    pub fn index(&mut self, len: usize) -> usize {
        (self.fraction() * len as f64) as usize
    }

    pub fn within(&mut self, span: Range<Duration>) -> Duration {
        span.start + scaled(span.end - span.start, self.fraction())
    }

    pub fn up_to(&mut self, span: Duration) -> Duration {
        scaled(span, self.fraction())
    }

    /// The wait for something that happens at random, once in `mean` on average.
    pub fn wait(&mut self, mean: Duration) -> Duration {
        scaled(mean, -libm::log(1.0 - self.fraction()))
    }

    /// A key in the form Second Life gives its objects.
    pub fn key(&mut self) -> String {
        let [a, b, c, d] = [(); 4].map(|()| self.0.next_u32());
        format!("{a:08x}-{:04x}-{:04x}-{:04x}-{:04x}{d:08x}", b >> 16, b as u16, c >> 16, c as u16)
    }
}

fn scaled(span: Duration, factor: f64) -> Duration {
    Duration::from_millis((span.as_secs_f64() * 1000.0 * factor) as u64)
}
