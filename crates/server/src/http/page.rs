//! The dashboard's page, pointed at this server, with the first board already in it.

use axum::extract::{RawQuery, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{Html, IntoResponse};
use islewatch_app::model::{FeedStatus, Holds, JudgedBoard, PageModel, Presentation};
use islewatch_app::{Named, Params, Route, View, surface_of, text};
use islewatch_core::links::Surface;
use maud::{Render, html};

use super::site::Site;
use super::{Refusal, Server, Shared, policy};
use crate::{clock, input};

/// The page at `/`. It holds counts, so no cache may keep it.
pub async fn with_board(
    State(server): Shared,
    RawQuery(query): RawQuery,
    headers: HeaderMap,
) -> Result<impl IntoResponse, Refusal> {
    let mut page = template(&server)?;
    let policy = policy::for_dashboard(&page);
    let route = Route::read(&Params::parse(&query.unwrap_or_default()));
    if shows_our_board(&route) {
        write_board(&mut page, &first_board(&server, &route, surface(&headers)))?;
    }
    Ok(([(header::CONTENT_SECURITY_POLICY, policy)], Html(page)))
}

/// The page at `/index.html`, which is the one that browsers keep for offline use.
pub async fn without_board(State(server): Shared) -> Result<impl IntoResponse, Refusal> {
    let page = template(&server)?;
    let headers = [
        (header::CONTENT_SECURITY_POLICY, policy::for_dashboard(&page)),
        (header::CACHE_CONTROL, "no-cache".into()),
    ];
    Ok((headers, Html(page)))
}

/// The kind of teleport link that a request's browser needs.
pub fn surface(headers: &HeaderMap) -> Surface {
    surface_of(&input::text(headers.get(header::USER_AGENT).map_or(&[], |it| it.as_bytes())))
}

fn shows_our_board(route: &Route) -> bool {
    matches!(route.view, View::Board | View::Kiosk | View::Hud)
        && route.sources.is_empty()
        && route.demo.is_none()
        && route.layout.is_none()
}

fn first_board(server: &Server, route: &Route, surface: Surface) -> PageModel {
    let time = clock::read();
    let judged = JudgedBoard::of_board(server.live.board(), &route.choices.group_names(), time.now);
    let status =
        if judged.board.is_stale() { FeedStatus::Stale } else { FeedStatus::Served(time.wall()) };
    let mut model =
        PageModel::new(&judged, &Presentation::new(route, status, surface), &mut Holds::default());
    model.awaits_first_report = judged.whole.newest().is_none();
    let notices = server.live.notices().into_iter().map(|notice| text!(problem_notice, notice));
    model.notices.problems.splice(0..0, notices);
    model
}

fn write_board(page: &mut String, model: &PageModel) -> Result<(), Refusal> {
    let frame = &model.frame;
    let body = find(page, "<body")?;
    let tag = body..body + find(&page[body..], ">")? + 1;
    let (hook, board) = (model.board.status.feed.hook(), islewatch_ui::to_html(model));
    page.replace_range(tag, &format!("<body data-feed=\"{hook}\">{board}"));

    let title = find(page, "<title>")? + "<title>".len()..find(page, "</title>")?;
    page.replace_range(title, &frame.tab_title.render().into_string());

    let theme = frame.theme.map_or("", Named::name);
    let transparent = if frame.is_transparent { " data-transparent" } else { "" };
    let attributes =
        format!(" data-view=\"{}\" data-theme=\"{theme}\"{transparent}", frame.view.name());
    page.insert_str(find(page, "<html")? + "<html".len(), &attributes);
    Ok(())
}

/// The site's page, with the tags that point it here. Relative addresses work under any sub-path.
fn template(server: &Server) -> Result<String, Refusal> {
    let file = Site::get("index.html").ok_or_else(|| {
        let why = "this debug build reads the dashboard from target/site: run `cargo xtask site`";
        Refusal::new(StatusCode::NOT_FOUND, why)
    })?;
    let settings = html! {
        meta name="islewatch-source" content="events";
        meta name="islewatch-history" content="api/history";
        meta name="islewatch-layout" content="layout.csv";
        @if let Some(url) = &server.public_url {
            meta name="islewatch-public-url" content={ (url.as_str().trim_end_matches('/')) "/" };
        }
    };
    let mut page = input::text(&file.data);
    page.insert_str(find(&page, "<title>")?, &settings.into_string());
    Ok(page)
}

fn find(page: &str, tag: &str) -> Result<usize, Refusal> {
    let missing = || {
        Refusal::new(
            StatusCode::INTERNAL_SERVER_ERROR,
            format!("the dashboard's page has no {tag}"),
        )
    };
    page.find(tag).ok_or_else(missing)
}
