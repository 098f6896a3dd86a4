//! Builds the address of a kiosk or a HUD, in which everything about it is set.

use super::App;
use crate::layouts::LayoutOrigin;
use crate::settings::read_positive;
use crate::{Choices, Listed, Route, Supply, Theme, View, text};

/// The longest address that media on a prim takes.
const PRIM_URL_CHARS: usize = 1024;

/// The link builder's fields, as they are filled in.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ScreenOptions {
    pub is_hud: bool,
    pub title: String,
    pub theme: Option<Theme>,
    pub rotate_seconds: String,
    pub groups: Vec<String>,
    pub is_transparent: bool,
}

/// What the link builder shows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ScreenLinkModel {
    pub link: String,
    /// Each group's name and heading.
    pub groups: Vec<(String, String)>,
    pub caveats: String,
    pub copy_outcome: &'static str,
}

impl App {
    pub fn screen_link(&self, options: &ScreenOptions) -> ScreenLinkModel {
        let typed = if options.is_hud { "" } else { options.rotate_seconds.trim() };
        let route = self.screen_route(options, read_positive(typed));
        let public_url = self.host.server.as_ref().and_then(|it| it.public_url.as_ref());
        let link = format!("{}{}", public_url.unwrap_or(&self.host.page_url), route.to_params());

        let is_secure = public_url.map_or(self.host.is_secure, |url| url.starts_with("https:"));
        let bad_rotation = text!(screen_invalid_rotate, typed);
        let caveats = [
            (!typed.is_empty() && route.rotate_seconds.is_none(), bad_rotation.as_str()),
            (matches!(self.layouts.origin, Some(LayoutOrigin::File(_))), text!(screen_own_layout)),
            (
                matches!(self.running.supply, Supply::Pasted | Supply::Fragment),
                text!(screen_snapshot),
            ),
            (link.len() > PRIM_URL_CHARS, text!(screen_too_long)),
            (!is_secure, text!(screen_insecure)),
        ];
        let caveats: Vec<&str> =
            caveats.iter().filter(|(applies, _)| *applies).map(|it| it.1).collect();
        let sections = self.judged.whole.sections.iter();
        ScreenLinkModel {
            groups: sections.map(|it| (it.name.clone(), it.heading.clone())).collect(),
            caveats: caveats.join(" "),
            copy_outcome: match &self.feedback.copy {
                Some((copied, Some(true))) if *copied == link => text!(screen_copied),
                Some((copied, Some(false))) if *copied == link => text!(screen_copy_by_hand),
                _ => "",
            },
            link,
        }
    }

    /// A screen has no saved settings, so its address names the sources and the layout too.
    fn screen_route(&self, options: &ScreenOptions, rotate_seconds: Option<u32>) -> Route {
        let mut route = Route {
            view: if options.is_hud { View::Hud } else { View::Kiosk },
            title: Some(options.title.clone()).filter(|title| !title.is_empty()),
            theme: options.theme,
            choices: Choices { groups: options.groups.clone(), ..Choices::default() },
            is_transparent: options.is_hud && options.is_transparent,
            rotate_seconds,
            ..Route::default()
        };
        match &self.running.supply {
            Supply::Sources(sources) if sources.listed != Listed::ByServer => {
                route.sources.clone_from(&sources.urls);
                route.poll_seconds = Some(sources.every.as_secs() as u32);
            }
            Supply::Demo => route.demo = Some(self.route().demo.clone().unwrap_or_default()),
            _ => {}
        }
        let server = self.host.server.as_ref().filter(|_| route.sources.is_empty());
        if let Some(LayoutOrigin::Url(url)) = &self.layouts.origin
            && server.and_then(|server| server.layout.as_ref()) != Some(url)
        {
            route.layout = Some(url.clone());
        }
        route
    }
}
