use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use islewatch_core::{Moment, wire};

use crate::simulation::{Network, Simulation};

pub const SAMPLE_EVERY: Duration = Duration::from_secs(10);
/// 45 minutes, which holds the longest scenario.
const KEPT: usize = 270;

/// The recent past of a run, for charts.
#[derive(Default)]
pub struct Trace {
    samples: VecDeque<Sample>,
    requests_so_far: Option<u64>,
    served: Option<Arc<str>>,
    displayed: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sample {
    pub at: Moment,
    pub true_residents: u32,
    /// The residents in the dump a dashboard is given. `None` if it is given no report at all.
    pub displayed_residents: Option<u32>,
    /// HTTP objects whose URL the server knows.
    pub registered: u32,
    /// Registration requests that reached the server since the sample before.
    pub registrations: u32,
}

impl Trace {
    /// Notes how things stand. Call it once every [`SAMPLE_EVERY`].
    pub fn sample(&mut self, simulation: &Simulation) {
        let served = simulation.served();
        if served != self.served {
            let reading =
                served.as_ref().and_then(|text| wire::read_dump(text, simulation.layout()).ok());
            let dump = reading
                .map(|it| it.dump)
                .filter(|dump| dump.sections.iter().flatten().any(Option::is_some));
            self.displayed = dump.map(|dump| dump.residents());
            self.served = served;
        }
        let (registered, requests) = match simulation.network() {
            Network::Http(http) => (http.registered(), http.server.registration_requests),
            Network::Mail(_) => (0, 0),
        };
        if self.samples.len() == KEPT {
            self.samples.pop_front();
        }
        self.samples.push_back(Sample {
            at: simulation.now(),
            true_residents: simulation.true_residents(),
            displayed_residents: self.displayed,
            registered: registered as u32,
            registrations: (requests - self.requests_so_far.replace(requests).unwrap_or(requests))
                as u32,
        });
    }

    /// Oldest first.
    pub fn samples(&self) -> &VecDeque<Sample> {
        &self.samples
    }
}
