//! The builder of a kiosk's or a HUD's link.

use islewatch_app::{Command, Named, ScreenOptions, Theme, text};
use leptos::prelude::*;
use web_sys::Event;

use crate::runtime::{self, command};

#[component]
pub fn ScreenLinkCard() -> impl IntoView {
    let options = RwSignal::new(ScreenOptions::default());
    let model = runtime::model(move |app| app.screen_link(&options.read()));
    let link = Memo::new(move |_| model.read().link.clone());
    let is_hud = move || options.read().is_hud;
    let set = move |field: fn(&mut ScreenOptions, String)| {
        move |event: Event| field(&mut options.write(), event_target_value(&event))
    };
    let group = move |(name, heading): (String, String)| {
        let is_chosen = options.read_untracked().groups.contains(&name);
        let choose = move |event| {
            let mut options = options.write();
            options.groups.retain(|group| *group != name);
            options.groups.extend(event_target_checked(&event).then(|| name.clone()));
        };
        view! { <label class="check"><input type="checkbox" prop:checked=is_chosen on:change=choose /><span>{heading}</span></label> }
    };
    let set_transparent =
        move |event| options.write().is_transparent = event_target_checked(&event);
    view! {
        <section class="card form">
            <h2>{text!(screen_heading)}</h2>
            <div class="fields">
                <label>
                    {text!(screen_kind)}
                    <select on:change=set(|it, kind| it.is_hud = kind == "hud")>
                        <option value="kiosk">{text!(screen_kiosk)}</option>
                        <option value="hud">{text!(screen_hud)}</option>
                    </select>
                </label>
                <label>{text!(screen_title)}<input type="text" placeholder=text!(product) on:input=set(|it, title| it.title = title) /></label>
                <label>
                    {text!(screen_theme)}
                    <select on:change=set(|it, name| it.theme = Theme::from_name(&name))>
                        <option value="">{text!(screen_theme_system)}</option>
                        <option value=Theme::Dark.name()>{text!(screen_theme_dark)}</option>
                        <option value=Theme::Light.name()>{text!(screen_theme_light)}</option>
                    </select>
                </label>
                <label hidden=is_hud>
                    {text!(screen_rotate)}
                    <input type="number" min="1" placeholder="15" on:input=set(|it, typed| it.rotate_seconds = typed) />
                </label>
            </div>
            <fieldset>
                <legend>{text!(screen_groups)}</legend>
                {move || model.get().groups.into_iter().map(group).collect_view()}
            </fieldset>
            <label class="check" hidden=move || !is_hud()>
                <input type="checkbox" on:change=set_transparent />{text!(screen_transparent)}
            </label>
            <label>{text!(screen_link)}<input type="text" readonly prop:value=link /></label>
            <div class="actions">
                <a class="button primary" href=link target="_blank">{text!(screen_open)}</a>
                <button on:click=move |_| command(Command::Copy(link.get_untracked()))>{text!(screen_copy)}</button>
            </div>
            <p role="status">{move || model.read().copy_outcome}</p>
            <p class="problem">{move || model.read().caveats.clone()}</p>
        </section>
    }
}
