//! The dashboard with no browser and no I/O.
//!
//! An [`App`] takes each [`Input`] with the time. It answers with [`Effect`]s, which drivers carry
//! out, and with [`model`]s, which views draw. Views send [`Command`]s back.

mod alerting;
mod app;
mod command;
pub mod demo;
mod effect;
mod failure;
pub mod history;
mod host;
mod input;
mod layouts;
pub mod model;
mod net;
mod release;
mod route;
mod settings;
mod storage;
mod supply;
pub mod text;

pub use app::{AlertsModel, App, ScreenLinkModel, ScreenOptions, SourceModel, SourcesModel};
pub use command::{Attention, Command, List, Room};
pub use effect::{Effect, EntryMark, RequestId, TabMessage, TabWord};
pub use failure::Failure;
pub use host::{Clocks, Host, OwnServer, Permission, surface_of};
pub use input::{Input, MailDecoder, Reply};
pub use release::BUILD_META;
pub use route::{Choices, Named, Params, Route, Theme, View};
pub use settings::{Settings, Watch};
pub use storage::STORAGE_PREFIX;
pub use supply::{Listed, SourceList, Supply};
