//! The dialog that shows a message's exact text.

use islewatch_core::words::counted;
use islewatch_sim::Message;
use leptos::html::Dialog;
use leptos::prelude::*;

use super::words::{elapsed, kind_name, route};
use crate::demo::Demo;

#[derive(Clone, Copy)]
pub struct Reader {
    demo: Demo,
    dialog: NodeRef<Dialog>,
    page: RwSignal<Page>,
}

#[derive(Default)]
struct Page {
    title: String,
    when: String,
    text: String,
}

impl Reader {
    pub fn provide(demo: Demo) {
        provide_context(Self { demo, dialog: NodeRef::new(), page: RwSignal::default() });
    }

    pub fn current() -> Self {
        expect_context()
    }

    pub fn open(self, message: &Message) {
        let title =
            format!("{}: {}", kind_name(message.kind), self.demo.with(|it| route(message, it)));
        self.show(Page {
            title,
            when: format!("Sent at {}", elapsed(message.sent)),
            text: message.text.to_string(),
        });
    }

    fn show(self, page: Page) {
        self.page.set(page);
        if let Some(dialog) = self.dialog.get_untracked() {
            _ = dialog.show_modal();
        }
    }
}

#[component]
pub fn ReaderDialog() -> impl IntoView {
    let Reader { dialog, page, .. } = Reader::current();
    let length = move || counted(page.read().text.chars().count() as u32, "character");
    view! {
        <dialog class="card reader" node_ref=dialog aria-labelledby="reader-title">
            <h2 id="reader-title">{move || page.read().title.clone()}</h2>
            <p class="hint">{move || page.read().when.clone()} " · " {length} " · simulated"</p>
            <pre tabindex="0">{move || page.read().text.clone()}</pre>
            <form method="dialog"><button autofocus>"Close"</button></form>
        </dialog>
    }
}

#[component]
pub fn DumpButton() -> impl IntoView {
    let reader = Reader::current();
    let open = move |_| {
        reader.show(reader.demo.with(|simulation| Page {
            title: "What the collector holds".into(),
            when: format!("At {}", elapsed(simulation.now())),
            text: simulation.dump().to_string(),
        }));
    };
    view! { <button class="link read-dump" on:click=open>"Read its dump"</button> }
}
