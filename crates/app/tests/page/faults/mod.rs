//! The whole path under seeded faults: simulated sensors, the real collector, a bad link and several tabs.
//!
//! A failure names its seed. `ISLEWATCH_SEED=N` replays that one, and `ISLEWATCH_SEEDS=N` tries more.

mod link;
mod referee;
mod sensors;
mod server;

use std::time::Duration;

use fastrand::Rng;
use islewatch_app::{Command, Watch};
use islewatch_core::Moment;

use self::{link::Link, referee::Referee, sensors::Sensors, server::Server};
use crate::browser::{Browser, STEP, server_host};

const TROUBLE: Duration = Duration::from_mins(20);
/// Long enough for the longest backoff, and for every sensor to report again.
const CALM: Duration = Duration::from_mins(4);
const MOST_TABS: usize = 4;

struct World {
    /// The true time, which no machine in the test knows.
    now: Moment,
    rng: Rng,
    sensors: Sensors,
    server: Server,
    link: Link,
    browser: Browser,
    asleep_until: Moment,
    referee: Referee,
}

#[test]
fn live_is_true_and_alerts_are_due_under_any_faults_and_all_converges_after_them() {
    let number = |name| std::env::var(name).ok().map(|it: String| it.parse::<u64>().unwrap());
    let seeds = number("ISLEWATCH_SEED")
        .map_or(0..number("ISLEWATCH_SEEDS").unwrap_or(40), |it| it..it + 1);
    let (mut live_steps, mut alerts) = (0, 0);
    for seed in seeds.clone() {
        let mut world = World::new(seed);
        world.run(TROUBLE, true);
        world.link.mend(world.now);
        world.run(CALM, false);
        world.referee.require_convergence(&world.server, &world.browser, world.now);
        (live_steps, alerts) =
            (live_steps + world.referee.live_steps, alerts + world.referee.alerts);
    }
    // A page that was never live, or never alerted, would break no rule.
    assert!(
        live_steps > 2000 * seeds.clone().count() && alerts >= seeds.count() / 2,
        "{live_steps} {alerts}"
    );
}

impl World {
    fn new(seed: u64) -> Self {
        let mut browser = Browser::new();
        let tab = browser.open_on(server_host(), "");
        for command in [Command::SetWatch(Some(Watch::Every)), Command::SetAlertMinutes("1".into())]
        {
            browser.command(tab, command);
        }
        let now = browser.clocks.wall;
        Self {
            now,
            rng: Rng::with_seed(seed),
            sensors: Sensors::new(seed),
            server: Server::new(),
            link: Link::default(),
            browser,
            asleep_until: now,
            referee: Referee::new(seed),
        }
    }

    fn run(&mut self, span: Duration, has_faults: bool) {
        let end = self.now + span;
        while self.now < end {
            self.now = self.now + STEP;
            if has_faults {
                self.break_something();
            }
            self.sensors.report(&mut self.server, has_faults, &mut self.rng, self.now);
            self.link.carry(&mut self.server, &self.browser, &mut self.rng, self.now);
            self.referee.watch_the_server(&self.server, self.now);
            if self.now < self.asleep_until {
                self.browser.clocks.wall = self.browser.clocks.wall + STEP;
                continue;
            }
            self.browser.step();
            self.link.deliver(&mut self.browser, self.now);
            self.referee.judge(
                &mut self.browser,
                &self.server,
                self.link.newest_delivered,
                self.now,
            );
        }
    }

    /// About once in 20 s.
    fn break_something(&mut self) {
        let (rng, now) = (&mut self.rng, self.now);
        let a_while = Duration::from_secs(*rng.choice(&[2, 8, 20, 40, 90]).unwrap());
        let clock_step_ms = *rng.choice(&[-10_800, -40, -15, -3, 3, 15, 40, 3600]).unwrap() * 1000;
        let tabs: Vec<u32> = self.browser.tabs.keys().copied().collect();
        let (tab, is_awake) = (*rng.choice(&tabs).unwrap(), now >= self.asleep_until);
        match rng.u32(..1000) {
            0..=3 => self.link.worsen(rng, now + a_while),
            4 => self.server.restart(rng.bool().then(|| rng.usize(..)), now + a_while, now),
            5 => self.server.clock_lead_ms += clock_step_ms,
            // A clock that is set back during sleep hides that sleep from any page.
            6 if is_awake => {
                let wall = &mut self.browser.clocks.wall;
                *wall = Moment::from_millis(wall.millis() + clock_step_ms);
                self.referee.note_clock_step(clock_step_ms, now);
            }
            7 => self.asleep_until = now + a_while,
            8 | 9 => self.sensors.rename_one(rng),
            10 | 11 if is_awake && tabs.len() < MOST_TABS => {
                _ = self.browser.open_on(server_host(), "")
            }
            12 if is_awake && tabs.len() > 1 => self.browser.close(tab, rng.bool()),
            13 if is_awake => _ = self.browser.reload(tab),
            _ => {}
        }
    }
}
