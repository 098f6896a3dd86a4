//! The four figures at the top of the board.

use islewatch_core::Freshness;

use super::JudgedBoard;
use crate::text;

/// The totals of the chosen groups.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TotalsModel {
    pub is_old: bool,
    pub figures: Vec<FigureModel>,
}

/// One total.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FigureModel {
    /// The value of its `data-total`.
    pub hook: &'static str,
    pub number: String,
    pub label: String,
}

impl TotalsModel {
    pub fn new(judged: &JudgedBoard) -> Self {
        let (totals, is_old) = (judged.totals, judged.freshness == Freshness::Stale);
        let (has_reports, knows_mentors) = (totals.reporting > 0, totals.knows_mentors());
        // What nobody has counted is a dash, never a zero.
        let figure = |hook, is_known: bool, number: u32, label: String| FigureModel {
            hook,
            number: if is_known { number.to_string() } else { "–".into() },
            label,
        };
        // Older sensors cannot count mentors, so there may be more.
        let mentors = match totals.mentors_unknown {
            0 => text!(total_mentors, count = totals.mentors),
            _ if knows_mentors => text!(total_mentors_seen, count = totals.mentors),
            _ => text!(mentors_unknown).into(),
        };
        let (residents, count) = (totals.residents, totals.reporting);
        let reporting = match is_old && has_reports {
            true => text!(total_were_reporting, count),
            false => text!(total_reporting, count),
        };
        let without_mentor = text!(total_without_mentor).into();
        let figures = vec![
            figure("residents", has_reports, residents, text!(total_residents, count = residents)),
            figure("mentors", knows_mentors, totals.mentors, mentors),
            figure("without-mentor", knows_mentors, totals.without_mentor, without_mentor),
            figure("reporting", has_reports, count, reporting),
        ];
        Self { is_old, figures }
    }
}
