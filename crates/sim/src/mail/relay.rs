//! The prim between the collector and the screens.

use std::sync::Arc;

use islewatch_core::Moment;
use islewatch_core::wire::{Header, Query};

use super::letter::Letter;
use crate::seeded_rng::SeededRng;
use crate::sensor::{Version, header};

/// Asks for the dump, and serves the last one it got for as long as no other comes.
pub struct Relay {
    pub version: Version,
    pub(super) key: String,
    header: Header,
    /// The last answer of each station, and when it was written.
    answers: Vec<Option<(Moment, String)>>,
    cache: Option<Arc<str>>,
}

impl Relay {
    pub(super) fn new(
        index: usize,
        version: Version,
        stations: usize,
        rng: &mut SeededRng,
    ) -> Self {
        let header = header(&format!("OI/HI Relay {}", index + 1), "SLVEC", rng);
        Self { version, key: rng.key(), header, answers: vec![None; stations], cache: None }
    }

    /// The dump it serves, once every station has answered.
    pub fn cache(&self) -> Option<Arc<str>> {
        self.cache.clone()
    }

    /// When the oldest part of its cache was written.
    pub fn cached_at(&self) -> Option<Moment> {
        self.answers.iter().map(|answer| answer.as_ref().map(|(written, _)| *written)).min()?
    }

    pub(super) fn query(&self) -> String {
        Query {
            header: self.header.clone(),
            extended: self.version == Version::New,
            relay: self.key.clone(),
        }
        .to_string()
    }

    pub(super) fn receive(&mut self, station: usize, letter: &Letter) {
        self.answers[station] = Some((letter.written, letter.body().into()));
        let parts: Option<Vec<&str>> =
            self.answers.iter().map(|it| Some(it.as_ref()?.1.as_str())).collect();
        self.cache = parts.map(|parts| parts.join("!").into());
    }
}
