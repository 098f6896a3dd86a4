//! A table that can be shown or downloaded, so that the two never differ.

use islewatch_core::spreadsheet;
use leptos::prelude::*;
use web_sys::Element;

use super::Shown;
use super::report::Report;
use crate::browser;

/// An empty cell is unknown, which is not zero.
#[derive(Clone, PartialEq)]
pub struct Sheet {
    pub name: &'static str,
    pub headings: Vec<String>,
    pub rows: Vec<Vec<String>>,
}

impl Sheet {
    /// `subject` goes into the file's name.
    pub fn download(&self, subject: &str) {
        let name =
            format!("islewatch {subject} {}.csv", self.name).to_lowercase().replace(' ', "-");
        browser::download(&name, &spreadsheet::csv([&self.headings].into_iter().chain(&self.rows)));
    }

    /// The first `most` rows, or a message if there are none.
    pub fn table_or(self, none: &'static str, most: usize) -> AnyView {
        if self.rows.is_empty() {
            return view! { <p class="empty">{none}</p> }.into_any();
        }
        let more = (self.rows.len() > most)
            .then(|| format!("The first {most} of {}. The CSV has them all.", self.rows.len()));
        let row = |row: Vec<String>| view! { <tr>{row.into_iter().map(|cell| view! { <td>{or_dash(cell)}</td> }).collect_view()}</tr> };
        view! {
            <div class="sheet-frame" role="region" aria-label=self.name tabindex="0">
                <table>
                    <thead><tr>{self.headings.into_iter().map(|it| view! { <th scope="col">{it}</th> }).collect_view()}</tr></thead>
                    <tbody>{self.rows.into_iter().take(most).map(row).collect_view()}</tbody>
                </table>
            </div>
            {more.map(|more| view! { <p class="hint">{more}</p> })}
        }
        .into_any()
    }
}

#[component]
pub fn Export(report: Shown, sheet: fn(&Report) -> Sheet) -> impl IntoView {
    let download = move |_| {
        let report = report.read_untracked();
        sheet(&report).download(report.title());
    };
    let name = sheet(&Report::default()).name;
    view! { <button aria-label=format!("CSV of {name}") on:click=download>"CSV"</button> }
}

/// A picture's figures as a table, which is only made once it is asked for.
#[component]
pub fn Folded(report: Shown, sheet: fn(&Report) -> Sheet) -> impl IntoView {
    let open = RwSignal::new(false);
    view! {
        <details on:toggle=move |event| open.set(event_target::<Element>(&event).has_attribute("open"))>
            <summary>"Show as a table"</summary>
            {move || open.get().then(|| sheet(&report.read()).table_or("Nothing to show.", usize::MAX))}
        </details>
    }
}

/// To one decimal, or two where it would otherwise look like nothing.
pub fn number(value: Option<f64>) -> String {
    let scale = if value < Some(1.0) { 100.0 } else { 10.0 };
    value.map(|value| ((value * scale).round() / scale).to_string()).unwrap_or_default()
}

/// Only all is 100, and only none is 0.
pub fn percent(share: Option<f64>) -> String {
    number(share.map(|share| {
        if 0.0 < share && share < 1.0 { (100.0 * share).clamp(0.01, 99.9) } else { 100.0 * share }
    }))
}

pub fn whole(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}

pub fn or_dash(cell: String) -> String {
    if cell.is_empty() { "–".into() } else { cell }
}
