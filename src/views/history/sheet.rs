//! Sheets as tables, and the buttons that download them.

use islewatch_app::history::{ReportTable, Sheet};
use islewatch_app::text;
use leptos::prelude::*;
use web_sys::{Element, Event};

use super::Shown;
use crate::drivers::history::HistoryModel;

/// A sheet's first `most` rows, or why it has none.
pub fn table_of(sheet: &Sheet, most: usize) -> AnyView {
    let (rows, more) = sheet.first_rows(most);
    if rows.is_empty() {
        return view! { <p class="empty">{sheet.if_empty}</p> }.into_any();
    }
    let headings =
        sheet.headings.iter().map(|it| view! { <th scope="col">{it.clone()}</th> }).collect_view();
    let row = |cells: Vec<String>| view! { <tr>{cells.into_iter().map(|cell| view! { <td>{cell}</td> }).collect_view()}</tr> };
    view! {
        <div class="sheet-frame" role="region" aria-label=sheet.name tabindex="0">
            <table>
                <thead><tr>{headings}</tr></thead>
                <tbody>{rows.into_iter().map(row).collect_view()}</tbody>
            </table>
        </div>
        {more.map(|more| view! { <p class="hint">{more}</p> })}
    }
    .into_any()
}

#[component]
pub fn Export(model: HistoryModel, report: Shown, table: ReportTable) -> impl IntoView {
    let download = move |_| model.download(report.get_untracked().sheet(table));
    view! { <button aria-label=text!(history_csv_of, name = table.name()) on:click=download>{text!(history_csv)}</button> }
}

/// A picture's figures as a table, which is only made once it is asked for.
#[component]
pub fn Folded(report: Shown, table: ReportTable) -> impl IntoView {
    let open = RwSignal::new(false);
    view! {
        <details on:toggle=move |event| open.set(is_open(&event))>
            <summary>{text!(history_as_table)}</summary>
            {move || open.get().then(|| table_of(&report.read().sheet(table), usize::MAX))}
        </details>
    }
}

/// Whether the `<details>` that was toggled is now open.
pub fn is_open(toggle: &Event) -> bool {
    event_target::<Element>(toggle).has_attribute("open")
}
