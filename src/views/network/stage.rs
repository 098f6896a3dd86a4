//! The boxes of the diagram, and the small pictures inside them.

use leptos::prelude::*;

/// One part of the network: a picture, its headline figure, and what the part does.
#[component]
pub fn Stage(
    /// Its place in the diagram's grid, and its hook for tests.
    name: &'static str,
    title: &'static str,
    #[prop(into)] figure: Signal<String>,
    #[prop(into, optional)] troubled: Signal<bool>,
    about: &'static str,
    children: Children,
) -> impl IntoView {
    view! {
        <section class="stage" class:troubled=troubled data-stage=name>
            <h3>{title}</h3>
            <p class="stage-figure">{figure}</p>
            <div class="stage-picture">{children()}</div>
            <p class="stage-about">{about}</p>
        </section>
    }
}

/// A grid of cells, each drawn by its class. The stage's figure says the same in words.
#[component]
pub fn Cells(shape: &'static str, states: Memo<Vec<&'static str>>) -> impl IntoView {
    let cells =
        move || states.get().into_iter().map(|state| view! { <i class=state /> }).collect_view();
    view! { <div class=format!("cells {shape}") aria-hidden="true">{cells}</div> }
}

/// The first `filled` of `total` cells, lit.
pub fn gauge(filled: usize, total: usize) -> Vec<&'static str> {
    (0..total).map(|cell| if cell < filled { "lit" } else { "" }).collect()
}

/// At most a hundred of `states`, evenly spread, so that a large layout fits its box.
pub fn sample(states: impl ExactSizeIterator<Item = &'static str>) -> Vec<&'static str> {
    let stride = states.len().div_ceil(100).max(1);
    states.step_by(stride).collect()
}
