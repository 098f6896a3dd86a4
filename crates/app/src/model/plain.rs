//! The board in plain words, for `/plain` and for hover text.

use super::{BoardModel, JudgedBoard};
use crate::text;

/// What `llSetText` shows.
const HOVER_BYTES: usize = 254;
/// A notice or a name is cut to these, so that neither crowds out the ranking.
const NOTICE_BYTES: usize = 110;
const NAME_BYTES: usize = 48;

/// The whole board in a line, such as `319 residents on 70 islands`.
pub fn summary_line(judged: &JudgedBoard) -> String {
    let totals = judged.totals;
    let summary = match judged.newest {
        None if totals.not_reporting == 0 => return text!(plain_no_reports).into(),
        None => return text!(not_reporting, count = totals.not_reporting),
        Some(newest) if judged.board.is_stale() => {
            text!(plain_stale, time = text::duration(judged.at.since(newest.counted_at)))
        }
        Some(_) => text!(
            plain_summary,
            residents = text!(residents, count = totals.residents),
            islands = text!(islands, count = totals.reporting),
        ),
    };
    match totals.not_reporting {
        0 if judged.ranking.is_empty() && !judged.board.is_stale() => text!(plain_calm, summary),
        0 => summary,
        count => text!(plain_missing, summary, count),
    }
}

/// The summary, the first notice, and as many whole rows as hover text can hold.
pub fn hover_text(judged: &JudgedBoard, board: &BoardModel, notices: &[String]) -> String {
    let mut hover = summary_line(judged);
    let notice = notices.first().map(|notice| clipped(notice, NOTICE_BYTES));
    // Plain text could not mark the last known numbers clearly enough.
    let rows = board.ranking.rows.iter().filter(|_| !board.ranking.is_old);
    let rows = rows.map(|row| {
        text!(island_sentence, island = clipped(&row.island, NAME_BYTES), detail = row.detail)
    });
    for line in notice.into_iter().chain(rows) {
        if hover.len() + 1 + line.len() > HOVER_BYTES {
            break;
        }
        hover = hover + "\n" + &line;
    }
    hover
}

/// The text or, if it is too long, its two ends. Names often differ only at their ends.
fn clipped(text: &str, bytes: usize) -> String {
    if text.len() <= bytes {
        return text.into();
    }
    let kept = (bytes - "…".len()) / 2;
    let (start, end) = (text.floor_char_boundary(kept), text.ceil_char_boundary(text.len() - kept));
    format!("{}…{}", &text[..start], &text[end..])
}
