//! What the user has saved. It is stored as query strings.

use std::time::Duration;

use islewatch_core::AlertRule;

use crate::{Choices, Named, Params};

/// The user's own sources and alerts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    pub sources: Vec<String>,
    pub poll_seconds: Option<u32>,
    /// `None` while alerts are off.
    pub watch: Option<Watch>,
    pub rule: AlertRule,
    pub has_sound: bool,
}

/// Which islands raise alerts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Watch {
    Every,
    Pinned,
}

/// What the user has chosen on one board.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Preferences {
    pub choices: Choices,
    pub pins: Vec<String>,
}

impl Named for Watch {
    const NAMES: &[(Self, &str)] = &[(Self::Every, "all"), (Self::Pinned, "pinned")];
}

impl Settings {
    pub(crate) fn read(stored: &str) -> Self {
        let params = Params::parse(stored);
        Self {
            sources: params.all("source"),
            poll_seconds: params.get("every").and_then(read_positive),
            watch: params.named("alert"),
            rule: AlertRule {
                residents: params.number("residents").unwrap_or(3),
                after: params
                    .get("minutes")
                    .and_then(read_minutes)
                    .unwrap_or(Duration::from_mins(2)),
            },
            has_sound: params.get("sound").is_some(),
        }
    }

    pub(crate) fn write(&self) -> String {
        let mut params = Params::default();
        params.add_all("source", &self.sources);
        params.add_all("every", self.poll_seconds.map(|seconds| seconds.to_string()));
        params.add_all("alert", self.watch.map(Named::name));
        params.add("residents", &self.rule.residents.to_string());
        params.add("minutes", &write_minutes(self.rule.after));
        params.set("sound", if self.has_sound { "on" } else { "" });
        params.to_string()
    }
}

impl Preferences {
    pub fn read(stored: &str) -> Self {
        let params = Params::parse(stored);
        Self { choices: Choices::read(&params), pins: params.all("pin") }
    }

    pub fn write(&self) -> String {
        let mut params = Params::default();
        self.choices.write(&mut params);
        params.add_all("pin", &self.pins);
        params.to_string()
    }
}

/// A whole number of at least 1.
pub(crate) fn read_positive<T: std::str::FromStr + From<u8> + PartialOrd>(
    typed: &str,
) -> Option<T> {
    typed.trim().parse().ok().filter(|number| *number >= T::from(1))
}

/// Minutes to two decimal places, such as `2`, `0.5` or `1,25`.
pub(crate) fn read_minutes(typed: &str) -> Option<Duration> {
    let typed = typed.trim();
    let (whole, fraction) = typed.split_once(['.', ',']).unwrap_or((typed, ""));
    let is_number = fraction.len() <= 2 && whole.len() + fraction.len() > 0;
    let hundredths: u32 = format!("{whole}{fraction:0<2}").parse().ok().filter(|_| is_number)?;
    Some(Duration::from_millis(600) * hundredths)
}

pub(crate) fn write_minutes(duration: Duration) -> String {
    let hundredths = duration.as_millis() as u64 / 600;
    let minutes = format!("{}.{:02}", hundredths / 100, hundredths % 100);
    minutes.trim_end_matches('0').trim_end_matches('.').into()
}
