//! Describes the browser and the site to the app.

use islewatch_app::{BUILD_META, Host, OwnServer, surface_of};
use leptos::prelude::window;
use web_sys::Url;

use crate::platform::meta;

pub fn describe() -> Host {
    let server = |source| OwnServer {
        source,
        layout: meta("islewatch-layout"),
        history: meta("islewatch-history"),
        public_url: meta("islewatch-public-url"),
    };
    Host {
        page_url: href().split(['?', '#']).next().unwrap_or_default().into(),
        resolve: |url| Url::new_with_base(url, &href()).map_or_else(|_| url.into(), |it| it.href()),
        server: meta("islewatch-source").map(server),
        build: meta(BUILD_META),
        surface: surface_of(&window().navigator().user_agent().unwrap_or_default()),
        is_secure: window().is_secure_context(),
        tab: (js_sys::Math::random() * f64::from(u32::MAX)) as u32,
    }
}

fn href() -> String {
    window().location().href().unwrap_or_default()
}
