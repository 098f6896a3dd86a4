//! The ranking for those who cannot run the dashboard.

use axum::extract::State;
use axum::http::header;
use axum::response::{Html, IntoResponse};
use islewatch_core::links::{self, Surface};
use islewatch_core::words::{counted, span};
use islewatch_core::{Board, Tile};
use maud::{DOCTYPE, html};

use super::Shared;
use crate::clock;

const PAGE_ROWS: usize = 50;
/// What `llSetText` shows.
const HOVER_BYTES: usize = 254;

pub async fn page(State(server): Shared) -> impl IntoResponse {
    let board = server.live.board();
    let notices = server.live.read().notices(clock::now());
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { "Islewatch: go here next" }
            }
            body { main {
                h1 { "Go here next" }
                p { (summary(&board)) }
                @for notice in notices { p role="alert" { "Warning: " (notice) } }
                ol { @for tile in waiting(&board).take(PAGE_ROWS) {
                    li data-next=(tile.island.name) { p {
                        (tile.sentence())
                        @if let Some(link) = links::teleport(&tile.island, Surface::Viewer) {
                            " " a href=(link) { "Teleport" }
                        }
                        @if let Some(link) = links::map(&tile.island) {
                            " " a href=(link) { "Map" }
                        }
                    } }
                } }
                p { "This page reloads every 30 seconds. " a href="./" { "Open the dashboard" } }
            } }
        }
    };
    let headers =
        [(header::CONTENT_SECURITY_POLICY, "default-src 'none'"), (header::REFRESH, "30")];
    (headers, Html(page.into_string()))
}

/// As many whole lines as hover text can hold.
pub async fn hover_text(State(server): Shared) -> String {
    let board = server.live.board();
    let mut text = summary(&board);
    for line in waiting(&board).map(Tile::sentence) {
        if text.len() + 1 + line.len() > HOVER_BYTES {
            break;
        }
        text = text + "\n" + &line;
    }
    text
}

/// The ranking without the last numbers known, which plain text could not mark clearly enough.
fn waiting(board: &Board) -> impl Iterator<Item = &Tile> {
    board.ranking().into_iter().map(|at| &board.tiles[at]).filter(|tile| !tile.is_stale())
}

fn summary(board: &Board) -> String {
    let Some(newest) = board.newest() else { return "No reports yet".into() };
    if board.is_stale() {
        return format!(
            "No live counts: nothing new for {}",
            span(clock::now().since(newest.counted_at))
        );
    }
    let totals = board.totals();
    let islands = counted(totals.reporting, "island");
    let calm = if board.ranking().is_empty() { ", nobody waiting" } else { "" };
    format!("{} on {islands}{calm}", counted(totals.residents, "resident"))
}
