//! Where a mentor asks to be alerted.

use islewatch_app::{AlertsModel, App, Command, Watch, text};
use leptos::prelude::*;

use crate::runtime::{self, command};

#[component]
pub fn AlertsView() -> impl IntoView {
    let model = runtime::model(App::alerts_model);
    let watch = move |watch: Option<Watch>, label: &'static str| {
        let is_chosen = move || model.read().watch == watch;
        let choose = move |_| command(Command::SetWatch(watch));
        view! { <label class="check"><input type="radio" name="alert" prop:checked=is_chosen on:change=choose />{label}</label> }
    };
    let number = move |label,
                       least: u32,
                       step,
                       read: fn(&AlertsModel) -> &String,
                       set: fn(String) -> Command| {
        let value = Memo::new(move |_| read(&model.read()).clone());
        let save = move |event| command(set(event_target_value(&event)));
        view! { <label>{label}<input type="number" min=least step=step prop:value=value on:change=save /></label> }
    };
    let set_sound = |event| command(Command::SetAlertSound(event_target_checked(&event)));
    view! {
        <section class="card form narrow">
            <h2>{text!(nav_alerts)}</h2>
            <p class="hint">{text!(alerts_hint)}</p>
            <fieldset>
                <legend>{text!(alerts_watch)}</legend>
                {watch(None, text!(alerts_watch_nothing))}
                {watch(Some(Watch::Every), text!(alerts_watch_every))}
                {watch(Some(Watch::Pinned), text!(alerts_watch_pinned))}
            </fieldset>
            <p role="status">{move || model.read().watching.clone()}</p>
            <div class="fields">
                {number(text!(alerts_residents), 1, "1", |it| &it.residents, Command::SetAlertResidents)}
                {number(text!(alerts_minutes), 0, "any", |it| &it.minutes, Command::SetAlertMinutes)}
            </div>
            <label class="check">
                <input type="checkbox" prop:checked=move || model.read().has_sound on:change=set_sound />
                {text!(alerts_sound)}
            </label>
            <p class="hint" role="status">{move || model.read().permission}</p>
            <p>
                <button on:click=|_| command(Command::TryAlert)>{text!(alerts_try)}</button>" "
                <span role="status">{move || model.read().sample}</span>
            </p>
        </section>
    }
}
