//! The dialog that shows a message's or a dump's exact text.

use islewatch_app::demo::ExactText;
use islewatch_app::text;
use islewatch_sim::Packet;
use leptos::html::Dialog;
use leptos::prelude::*;

use crate::drivers::demo::Demo;

/// Opens the view's one dialog.
#[derive(Clone, Copy)]
pub struct TextDialog {
    demo: Demo,
    element: NodeRef<Dialog>,
    shown: RwSignal<ExactText>,
}

impl TextDialog {
    pub fn provide() -> Self {
        let dialog =
            Self { demo: Demo::current(), element: NodeRef::new(), shown: RwSignal::default() };
        provide_context(dialog);
        dialog
    }

    pub fn current() -> Self {
        expect_context()
    }

    pub fn open_packet(self, packet: &Packet) {
        self.open(self.demo.with(|player| ExactText::of_packet(packet, player.simulation())));
    }

    pub fn open_dump(self) {
        self.open(self.demo.with(|player| ExactText::of_dump(player.simulation())));
    }

    fn open(self, text: ExactText) {
        self.shown.set(text);
        if let Some(element) = self.element.get_untracked() {
            _ = element.show_modal();
        }
    }

    pub fn view(self) -> impl IntoView {
        let content = move || {
            let ExactText { title, details, text } = self.shown.get();
            view! {
                <h2 id="exact-text-title">{title}</h2>
                <p class="hint">{details}</p>
                <pre tabindex="0">{text}</pre>
            }
        };
        view! {
            <dialog class="card exact-text" node_ref=self.element aria-labelledby="exact-text-title">
                {content}
                <form method="dialog"><button autofocus>{text!(network_close)}</button></form>
            </dialog>
        }
    }
}
