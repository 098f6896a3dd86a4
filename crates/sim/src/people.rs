//! Newcomers and mentors, coming and going.

use std::time::Duration;

use islewatch_core::Moment;

use crate::event_queue::EventQueue;
use crate::islands::Site;
use crate::rhythm::Rhythm;
use crate::seeded_rng::{RngStream, SeededRng};

const HOUR: Duration = Duration::from_hours(1);
const NEWCOMER_STAY: Duration = Duration::from_mins(30);
const MENTOR_STAY: Duration = Duration::from_mins(40);
const LONGEST_STAY: Duration = Duration::from_hours(3);
const NEWCOMERS: Rhythm = Rhythm { peak_hour: 14.0, daily_swing: 0.3, weekly_swing: 0.12 };
/// Volunteers keep shorter hours than newcomers, so nights are badly covered.
const MENTORS: Rhythm = Rhythm { peak_hour: 16.0, daily_swing: 0.6, weekly_swing: 0.15 };
const NEWCOMERS_PER_MENTOR: f64 = 42.0;
/// How many newcomers a rush brings to each island, on average.
const RUSH_PER_ISLAND: usize = 9;
const RUSH_LASTS: Duration = Duration::from_mins(10);

/// Who is really on an island.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Crowd {
    pub residents: u16,
    pub mentors: u16,
}

/// Everybody on the simulated islands.
pub(crate) struct People {
    /// One for each site.
    pub crowds: Vec<Crowd>,
    capacities: Vec<u16>,
    /// Running total of the sites' appeal, to draw a site in proportion to it.
    appeal_so_far: Vec<f64>,
    queue: EventQueue<Event>,
    seed: u64,
    rng: SeededRng,
}

enum Event {
    HourBegins,
    NewcomerArrives {
        site: usize,
        stay: Duration,
    },
    NewcomerLeaves {
        site: usize,
    },
    /// The mentor joins one resident, chosen by `luck`, so busy islands draw more of them.
    MentorArrives {
        luck: f64,
        stay: Duration,
    },
    MentorLeaves {
        site: usize,
    },
}

impl People {
    /// The islands as they stand at `now`, after enough hours to fill them.
    pub fn new(sites: &[Site], seed: u64, now: Moment) -> Self {
        let running_total = |total: &mut f64, site: &Site| {
            *total += site.appeal;
            Some(*total)
        };
        let first_hour = hour_of(now - LONGEST_STAY);
        let mut people = Self {
            crowds: vec![Crowd::default(); sites.len()],
            capacities: sites.iter().map(|site| site.capacity).collect(),
            appeal_so_far: sites.iter().scan(0.0, running_total).collect(),
            queue: EventQueue::new(),
            seed,
            rng: SeededRng::new(seed, RngStream::People(first_hour)),
        };
        people.queue.plan(Moment::from_millis(first_hour * 3_600_000), Event::HourBegins);
        while people.next_due() <= now {
            people.advance();
        }
        people
    }

    pub fn next_due(&self) -> Moment {
        self.queue.next_due()
    }

    /// Lets the next thing happen, and returns the site whose crowd it changed.
    pub fn advance(&mut self) -> Option<usize> {
        let (now, event) = self.queue.pop()?;
        match event {
            Event::HourBegins => {
                self.plan_hour(now);
                None
            }
            Event::NewcomerArrives { site, stay } => {
                self.with_room(site)?.residents += 1;
                self.queue.plan(now + stay, Event::NewcomerLeaves { site });
                Some(site)
            }
            Event::NewcomerLeaves { site } => {
                self.crowds[site].residents -= 1;
                Some(site)
            }
            Event::MentorArrives { luck, stay } => {
                let site = self.site_of_resident((luck * f64::from(self.residents())) as u32)?;
                self.with_room(site)?.mentors += 1;
                self.queue.plan(now + stay, Event::MentorLeaves { site });
                Some(site)
            }
            Event::MentorLeaves { site } => {
                self.crowds[site].mentors -= 1;
                Some(site)
            }
        }
    }

    pub fn residents(&self) -> u32 {
        self.crowds.iter().map(|crowd| u32::from(crowd.residents)).sum()
    }

    /// Sends a wave of newcomers to every island alike, even the quiet ones.
    pub fn rush(&mut self, now: Moment) {
        for _ in 0..self.crowds.len() * RUSH_PER_ISLAND {
            let site = self.rng.index(self.crowds.len());
            let stay = self.stay(NEWCOMER_STAY);
            let at = now + self.rng.up_to(RUSH_LASTS);
            self.queue.plan(at, Event::NewcomerArrives { site, stay });
        }
    }

    /// Each hour has its own random stream, so runs that start at different times meet the same people.
    /// That is how a simulated past joins the present without a seam.
    fn plan_hour(&mut self, start: Moment) {
        self.rng = SeededRng::new(self.seed, RngStream::People(hour_of(start)));
        let appeal = self.appeal_so_far.last().copied().unwrap_or_default();
        for at in self.arrivals(start, appeal, NEWCOMER_STAY, &NEWCOMERS) {
            let mark = self.rng.fraction() * appeal;
            let site = self.appeal_so_far.partition_point(|&so_far| so_far < mark);
            let stay = self.stay(NEWCOMER_STAY);
            self.queue.plan(at, Event::NewcomerArrives { site, stay });
        }
        for at in self.arrivals(start, appeal / NEWCOMERS_PER_MENTOR, MENTOR_STAY, &MENTORS) {
            let (luck, stay) = (self.rng.fraction(), self.stay(MENTOR_STAY));
            self.queue.plan(at, Event::MentorArrives { luck, stay });
        }
        self.queue.plan(start + HOUR, Event::HourBegins);
    }

    /// An hour's arrivals at the rate that keeps `present` people there on average (Little's law).
    fn arrivals(
        &mut self,
        start: Moment,
        present: f64,
        stay: Duration,
        rhythm: &Rhythm,
    ) -> Vec<Moment> {
        let gap = stay.div_f64(present * rhythm.at(start + HOUR / 2));
        let next = |at: &Moment| Some(*at + self.rng.wait(gap)).filter(|&at| at < start + HOUR);
        std::iter::successors(Some(start), next).skip(1).collect()
    }

    fn stay(&mut self, mean: Duration) -> Duration {
        self.rng.wait(mean).min(LONGEST_STAY)
    }

    fn with_room(&mut self, site: usize) -> Option<&mut Crowd> {
        let crowd = &mut self.crowds[site];
        (crowd.residents + crowd.mentors < self.capacities[site]).then_some(crowd)
    }

    fn site_of_resident(&self, nth: u32) -> Option<usize> {
        let mut passed = 0;
        self.crowds.iter().position(|crowd| {
            passed += u32::from(crowd.residents);
            passed > nth
        })
    }
}

fn hour_of(moment: Moment) -> i64 {
    moment.millis().div_euclid(3_600_000)
}
