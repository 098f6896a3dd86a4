//! The ranking for those who cannot run the dashboard.

use axum::extract::{RawQuery, State};
use axum::http::{HeaderMap, header};
use axum::response::{Html, IntoResponse};
use islewatch_app::model::{self, BoardModel, FeedStatus, Holds, JudgedBoard, Presentation};
use islewatch_app::{Params, Route, View, text};
use maud::{DOCTYPE, PreEscaped, html};

use super::{Server, Shared, page, policy};
use crate::clock;

const ROWS: usize = 50;
const SCRIPT: &str = include_str!("plain.js");

/// What both forms say.
struct Plain {
    judged: JudgedBoard,
    board: BoardModel,
    notices: Vec<String>,
}

pub async fn page(
    State(server): Shared,
    RawQuery(query): RawQuery,
    headers: HeaderMap,
) -> impl IntoResponse {
    let Plain { judged, board, notices } = Plain::of(&server, query, &headers);
    // Plain text could not mark the last known numbers clearly enough.
    let rows = board.ranking.rows.iter().filter(|_| !board.ranking.is_old);
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (text!(plain_title)) }
                noscript { meta http-equiv="refresh" content="30"; }
            }
            body {
                main data-outage=(text!(plain_outage)) {
                    h1 { (text!(ranking)) }
                    p { (model::summary_line(&judged)) }
                    @for notice in notices { p role="alert" { (notice) } }
                    ol { @for row in rows {
                        li data-next=(row.island) { p {
                            bdi { (row.island) } ": " (row.detail)
                            @if let Some(link) = &row.teleport { " " a href=(link) { (text!(teleport)) } }
                            @if let Some(link) = &row.map { " " a href=(link) { (text!(map)) } }
                        } }
                    } }
                    p { (text!(plain_refresh)) " " a href="./" { (text!(plain_dashboard)) } }
                }
                script { (PreEscaped(SCRIPT)) }
            }
        }
    };
    ([(header::CONTENT_SECURITY_POLICY, policy::for_plain_page(SCRIPT))], Html(page.into_string()))
}

pub async fn hover_text(
    State(server): Shared,
    RawQuery(query): RawQuery,
    headers: HeaderMap,
) -> String {
    let Plain { judged, board, notices } = Plain::of(&server, query, &headers);
    model::hover_text(&judged, &board, &notices)
}

impl Plain {
    /// It takes the board's `group` and `links`.
    fn of(server: &Server, query: Option<String>, headers: &HeaderMap) -> Self {
        let route =
            Route { view: View::Hud, ..Route::read(&Params::parse(&query.unwrap_or_default())) };
        let judged =
            JudgedBoard::of_board(server.live.board(), &route.choices.group_names(), clock::now());
        let status = FeedStatus::from(judged.freshness);
        let presentation = Presentation {
            rows: ROWS,
            ..Presentation::new(&route, status, page::surface(headers))
        };
        Self {
            board: BoardModel::new(&judged, &presentation, &mut Holds::default()),
            notices: server
                .live
                .notices()
                .iter()
                .map(|notice| text!(problem_notice, notice))
                .collect(),
            judged,
        }
    }
}
