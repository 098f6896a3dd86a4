//! Raises each alert once, however many tabs are open and however often they are reloaded.
//!
//! A tab that finds an alert due stores a claim to it, and waits a moment for other tabs' claims.
//! The claim then stays for as long as the episode does.

use std::sync::Arc;
use std::time::Duration;

use islewatch_core::{AlertRule, Alerts, Board, Island, IslandId, Moment, Tile};

use crate::effect::Outbox;
use crate::storage::{Item, Storage};
use crate::{Effect, text};

/// How long other tabs get to make a claim known.
const CLAIM_WAIT: Duration = Duration::from_millis(500);
/// How often a claim is renewed, and how long it lasts if no tab is watching its episode.
const RENEW_EVERY: Duration = Duration::from_secs(60);
const CLAIM_LIFETIME: Duration = Duration::from_mins(15);
/// A notification has room for about this many islands.
const ISLANDS_LISTED: usize = 4;

/// This tab's alerts.
#[derive(Debug, Default)]
pub(crate) struct Alerting {
    pub episodes: Alerts,
    /// The alerts that this tab has claimed, and raises at `raise_at` unless another tab wins them.
    claimed: Vec<IslandId>,
    raise_at: Option<Moment>,
    /// The islands that have had their alert and are still waiting, the most urgent first.
    pub outstanding: Vec<Arc<Island>>,
}

/// Where the tabs of one board keep their claims.
pub(crate) struct AlertLocks<'a> {
    pub storage: &'a mut Storage,
    pub outbox: &'a mut Outbox,
    /// The sources in the board's link.
    pub board: &'a [String],
    pub tab: u32,
    /// Tabs share only the wall clock.
    pub wall: Moment,
}

impl Alerting {
    pub fn next_wake(&self) -> Moment {
        self.raise_at.unwrap_or(Moment::NEVER)
    }

    /// Follows the board, and returns whether it has raised an alert.
    pub fn observe(
        &mut self,
        board: &Board,
        rule: AlertRule,
        is_watched: &dyn Fn(&Tile) -> bool,
        now: Moment,
        claims: &mut AlertLocks,
    ) -> bool {
        let episodes = self.episodes.observe(board, rule, is_watched);
        self.outstanding = episodes.outstanding.iter().map(|it| Arc::clone(&it.island)).collect();
        let held = claims.review(board);
        let is_unclaimed = |tile: &&&Tile| held.binary_search(&tile.island.id).is_err();
        for tile in episodes.due.iter().filter(is_unclaimed) {
            self.claimed.push(tile.island.id.clone());
            self.raise_at = Some(now + CLAIM_WAIT);
        }
        // That includes an earlier alert whose claim has lapsed, as when the clock is set.
        episodes.outstanding.iter().filter(is_unclaimed).for_each(|it| claims.write(&it.island.id));
        if self.raise_at.take_if(|raise_at| *raise_at <= now).is_none() {
            return false;
        }
        let claimed = std::mem::take(&mut self.claimed);
        let is_claimed = |tile: &&Tile| claimed.contains(&tile.island.id);
        let tiles: Vec<&Tile> = episodes.outstanding.into_iter().filter(is_claimed).collect();
        let title = match &tiles[..] {
            [] => return false,
            [only] => text!(alert_one_island, island = only.island.name),
            _ => text!(alert_several_islands, count = tiles.len()),
        };
        let lines: Vec<String> =
            tiles.iter().take(ISLANDS_LISTED).map(|tile| text::island_sentence(tile)).collect();
        claims.outbox.push(Effect::Notify { title, body: lines.join("\n") });
        true
    }

    /// Gives way to another tab that has claimed the same alert, if its number is the lower.
    pub fn note_stored(&mut self, key: &str, value: Option<&str>, claims: &AlertLocks) {
        let is_senior = value.and_then(read_claim).is_some_and(|(tab, _)| tab < claims.tab);
        let start = claims.storage.key(Item::Alerted(claims.board, ""));
        if let Some(lost) = key.strip_prefix(&start).filter(|_| is_senior) {
            self.claimed.retain(|island| island.as_str() != lost);
        }
    }
}

impl<'a> AlertLocks<'a> {
    /// Renews the claims whose episodes go on, drops those that are over, and returns the rest in order.
    fn review(&mut self, board: &Board) -> Vec<IslandId> {
        let stored = self.storage.starting_like(Item::Alerted(self.board, ""));
        let renewed = |(id, claim): (String, &str)| {
            (IslandId::from_stored(&id), read_claim(claim).unwrap_or_default().1)
        };
        let stored: Vec<_> = stored.into_iter().map(renewed).collect();
        let mut tiles = vec![None; stored.len()];
        for tile in &board.tiles {
            if let Ok(at) = stored.binary_search_by(|(id, _)| id.cmp(&tile.island.id)) {
                tiles[at] = Some(tile);
            }
        }
        let mut held = Vec::new();
        for ((id, renewed_at), tile) in stored.into_iter().zip(tiles) {
            let age = self.wall.since(renewed_at);
            if age >= CLAIM_LIFETIME || tile.is_some_and(Tile::ends_an_episode) {
                self.storage.set(self.item(&id), None, self.outbox);
                continue;
            }
            // A claim from the future would never lapse: the clock has been set back.
            let is_confirmed = tile.is_some_and(|tile| tile.live().is_some());
            if (age >= RENEW_EVERY && is_confirmed) || renewed_at > self.wall + RENEW_EVERY {
                self.write(&id);
            }
            held.push(id);
        }
        held
    }

    fn write(&mut self, island: &IslandId) {
        let claim = format!("{} {}", self.tab, self.wall.millis());
        self.storage.set(self.item(island), Some(&claim), self.outbox);
    }

    fn item<'b>(&self, island: &'b IslandId) -> Item<'b>
    where
        'a: 'b,
    {
        Item::Alerted(self.board, island.as_str())
    }
}

/// The tab that made a claim, and when that was last renewed.
fn read_claim(claim: &str) -> Option<(u32, Moment)> {
    let (tab, renewed_at) = claim.split_once(' ')?;
    Some((tab.parse().ok()?, Moment::from_millis(renewed_at.parse().ok()?)))
}
