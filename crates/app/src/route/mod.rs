//! The page's address, which reproduces what is on screen.

mod names;
mod navigation;
mod params;

use islewatch_core::links::Surface;
use islewatch_core::{Order, Show};

pub use names::Named;
pub(crate) use navigation::Navigation;
pub use params::Params;

/// The query string, read.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Route {
    pub view: View,
    pub sources: Vec<String>,
    pub poll_seconds: Option<u32>,
    /// Asks for the simulation. It holds the seed, which may be empty.
    pub demo: Option<String>,
    pub layout: Option<String>,
    pub search: String,
    pub choices: Choices,
    /// Pins that a link adds to the user's own.
    pub pins: Vec<String>,
    /// The island whose panel is open.
    pub island: Option<String>,
    /// Which page of a large board, counted from 1.
    pub page: Option<usize>,
    pub theme: Option<Theme>,
    pub links: Option<Surface>,
    pub title: Option<String>,
    pub rotate_seconds: Option<u32>,
    pub is_transparent: bool,
    /// The rest, from which History and the simulation read their own.
    pub others: Params,
}

/// Which screen the page shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum View {
    #[default]
    Board,
    History,
    Network,
    Alerts,
    Sources,
    Kiosk,
    Hud,
}

/// A theme in place of the system's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    Light,
    Dark,
}

/// The parts of the address that come back on the next visit.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Choices {
    /// Each is a group, or a list of them such as `HI,WA`.
    pub groups: Vec<String>,
    pub show: Show,
    pub order: Order,
}

impl View {
    /// Whether it is a screen that nobody operates.
    pub fn is_unattended(self) -> bool {
        matches!(self, Self::Kiosk | Self::Hud)
    }
}

impl Route {
    pub fn read(params: &Params) -> Self {
        let positive = |name| params.number(name).filter(|&number: &u32| number > 0);
        let mut others = params.clone();
        NAMES.iter().for_each(|name| others.set(name, ""));
        Self {
            view: params.named("view").unwrap_or_default(),
            sources: params.all("source"),
            poll_seconds: positive("every"),
            demo: params.get("demo").map(String::from),
            layout: params.text("layout"),
            search: params.text("q").unwrap_or_default(),
            choices: Choices::read(params),
            pins: params.all("pin"),
            island: params.text("island"),
            page: positive("page").map(|page| page as usize),
            theme: params.named("theme"),
            links: params.named("links"),
            title: params.text("title"),
            rotate_seconds: positive("rotate"),
            is_transparent: params.get("transparent").is_some(),
            others,
        }
    }

    pub fn to_params(&self) -> Params {
        let mut params = Params::default();
        params.set("view", self.view.name());
        params.add_all("source", &self.sources);
        params.add_all("every", self.poll_seconds.map(|seconds| seconds.to_string()));
        params.add_all("demo", &self.demo);
        params.add_all("layout", &self.layout);
        params.set("q", &self.search);
        self.choices.write(&mut params);
        params.add_all("pin", &self.pins);
        params.add_all("island", &self.island);
        params.add_all("page", self.page.map(|page| page.to_string()));
        params.add_all("theme", self.theme.map(Named::name));
        params.add_all("links", self.links.map(Named::name));
        params.add_all("title", &self.title);
        params.add_all("rotate", self.rotate_seconds.map(|seconds| seconds.to_string()));
        params.set("transparent", if self.is_transparent { "1" } else { "" });
        params.append(&self.others);
        params
    }

    /// The `href` of a link to this route with something changed.
    pub fn link(&self, edit: impl FnOnce(&mut Self)) -> String {
        let mut route = self.clone();
        edit(&mut route);
        route.to_params().to_string()
    }
}

/// The names that [`Route`] has a field for.
const NAMES: [&str; 17] = [
    "view",
    "source",
    "every",
    "demo",
    "layout",
    "q",
    "group",
    "show",
    "sort",
    "pin",
    "island",
    "page",
    "theme",
    "links",
    "title",
    "rotate",
    "transparent",
];

impl Choices {
    pub(crate) fn read(params: &Params) -> Self {
        Self {
            groups: params.all("group"),
            show: params.named("show").unwrap_or_default(),
            order: params.named("sort").unwrap_or_default(),
        }
    }

    pub(crate) fn write(&self, params: &mut Params) {
        params.set("show", self.show.name());
        params.add_all("group", &self.groups);
        params.set("sort", self.order.name());
    }

    /// Every name that may be meant. A group's own name may hold a comma.
    pub fn group_names(&self) -> Vec<String> {
        let names = self.groups.iter().flat_map(|list| list.split(',').chain([list.as_str()]));
        names.map(String::from).collect()
    }
}
