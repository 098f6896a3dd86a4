//! Texts that people bring: pasted on the page, dropped on it, or chosen as a file.

use islewatch_core::wire::{self, Message, ReadError};
use islewatch_core::{Layout, is_layout};

use super::App;
use crate::text::Worded;
use crate::{Supply, View};

impl App {
    /// Whether a text that is pasted into a field is meant for the board, and not for the field.
    pub fn is_dump(&self, text: &str) -> bool {
        let read = self.layout().map(|layout| wire::read(text, layout));
        matches!(read, Some(Ok(Message::Dump(_))))
    }

    pub(super) fn take_text(&mut self, text: String) {
        if is_layout(&text) {
            return self.take_layout_file(&text);
        }
        self.unread_paste = Some(text);
        self.read_paste();
    }

    pub(super) fn take_layout_file(&mut self, csv: &str) {
        match Layout::from_csv(csv) {
            Ok(_) => self.adopt_layout(Some(csv)),
            Err(error) => self.refuse(&error.words()),
        }
    }

    /// Shows the pasted text in place of the sources, once all that it needs has arrived.
    pub(super) fn read_paste(&mut self) {
        let (Some(text), Some(layout)) = (&self.unread_paste, self.layouts.layout()) else {
            return;
        };
        let Some(opened) = self.mailroom.open(text, &mut self.outbox) else { return };
        let readable = opened.and_then(|text| match wire::read(&text, layout)? {
            Message::Query(_) => Err(ReadError::no_dump(&text)),
            _ => Ok(text.into_owned()),
        });
        self.unread_paste = None;
        match readable {
            Ok(text) => {
                (self.pasted, self.feedback.refusal) = (Some(text), None);
                // Each text stands alone, so that one is not taken to follow from the last.
                self.start(Supply::Pasted);
                if self.route().view == View::Sources {
                    self.push_route(|route| route.view = View::Board);
                }
            }
            Err(error) => self.refuse(&error.words()),
        }
    }

    pub(super) fn use_real_counts(&mut self) {
        if self.pasted.take().is_some() {
            self.reconcile();
        } else {
            self.push_route(|route| (route.demo, route.view) = (None, View::Sources));
        }
    }
}
