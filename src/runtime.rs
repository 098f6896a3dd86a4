//! The one running app: the way to send it inputs, and to read it.

use std::cell::{Cell, OnceCell, RefCell};
use std::sync::Arc;

use gloo_timers::callback::Timeout;
use islewatch_app::model::PageModel;
use islewatch_app::{App, Command, Effect, Input};
use islewatch_core::Moment;
use leptos::prelude::*;

use crate::platform::clock;

thread_local! {
    static RUNTIME: OnceCell<Runtime> = const { OnceCell::new() };
}

struct Runtime {
    app: RefCell<App>,
    carry_out: fn(Effect),
    draw: fn(Arc<PageModel>),
    is_draw_queued: Cell<bool>,
    /// The timer for the app's next wake, and when that is.
    alarm: RefCell<Option<(Moment, Timeout)>>,
    /// Tells the views that are loaded on demand that the app has had an input.
    changed: ArcTrigger,
}

pub fn start(app: App, carry_out: fn(Effect), draw: fn(Arc<PageModel>)) {
    let runtime = Runtime {
        app: app.into(),
        carry_out,
        draw,
        is_draw_queued: Cell::default(),
        alarm: RefCell::default(),
        changed: ArcTrigger::new(),
    };
    RUNTIME.with(|cell| cell.get_or_init(|| runtime).follow_up());
}

pub fn send(input: Input) {
    with(|runtime| {
        runtime.app.borrow_mut().handle(input, clock::read());
        runtime.follow_up();
    });
}

pub fn command(command: Command) {
    send(Input::Command(command));
}

pub fn tick() {
    send(Input::Tick { is_hidden: document().hidden() });
}

pub fn read<T>(read: impl FnOnce(&App) -> T) -> T {
    with(|runtime| read(&runtime.app.borrow()))
}

/// Reads the app from reactive code, which then runs again after the next input.
pub fn follow<T>(of: impl FnOnce(&App) -> T) -> T {
    with(|runtime| runtime.changed.track());
    read(of)
}

/// A view model that follows the app.
pub fn model<T: PartialEq + Send + Sync + 'static>(
    of: impl Fn(&App) -> T + Send + Sync + 'static,
) -> Memo<T> {
    Memo::new(move |_| follow(&of))
}

fn with<T>(act: impl FnOnce(&Runtime) -> T) -> T {
    RUNTIME.with(|cell| act(cell.get().expect("the app is started before anything listens")))
}

impl Runtime {
    /// Effects go out at once. A burst of inputs is drawn once, before the browser next paints.
    fn follow_up(&self) {
        let effects = self.app.borrow_mut().take_effects();
        effects.into_iter().for_each(self.carry_out);
        if !self.is_draw_queued.replace(true) {
            leptos::task::spawn_local(async { with(Self::publish) });
        }
    }

    fn publish(&self) {
        self.is_draw_queued.set(false);
        self.set_alarm();
        let page = self.app.borrow_mut().page();
        (self.draw)(page);
        self.changed.notify();
    }

    /// A hidden tab's timers are slowed once they form a chain, so one that is right is left alone.
    fn set_alarm(&self) {
        let (app, mut alarm) = (self.app.borrow(), self.alarm.borrow_mut());
        let wake = app.next_wake();
        if alarm.as_ref().is_none_or(|(set_for, _)| *set_for != wake) {
            let ring = || {
                with(|runtime| runtime.alarm.take());
                tick();
            };
            *alarm = Some((wake, Timeout::new(clock::timer_millis(wake.since(app.now())), ring)));
        }
    }
}
