//! The packets that are drawn on one wire of the diagram.

use islewatch_sim::{Log, Packet};

/// Packets take the same time to cross at any speed, so that they can be seen and caught.
const FRAMES_TO_CROSS: u8 = 24;
/// When packets come faster than this, only some are drawn.
const FRAMES_APART: u8 = 8;

/// The packets on a wire. Each keeps its slot while it crosses, so that it can be animated.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Traffic {
    pub slots: [Option<InFlight>; Self::SLOTS],
    next_slot: usize,
    /// Packets from this id on have not been drawn.
    first_unseen: u64,
}

/// A packet on its way along a wire.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InFlight {
    pub packet: Packet,
    frames: u8,
}

impl InFlight {
    /// How far it has come, from 0 to 100.
    pub fn percent(&self) -> u32 {
        100 * u32::from(self.frames) / u32::from(FRAMES_TO_CROSS)
    }
}

impl Traffic {
    /// One more than fit on a wire, so that a slot is empty between two packets.
    pub const SLOTS: usize = 4;

    /// An empty wire, which takes no packet that is already in the log.
    pub fn new(log: &Log) -> Self {
        Self { slots: Default::default(), next_slot: 0, first_unseen: log.total() }
    }

    /// Moves on by a frame. While paused, it moves far enough to make room for each step's packet.
    pub fn advance(&mut self, log: &Log, carries: fn(&Packet) -> bool, is_playing: bool) {
        let frames = if is_playing { 1 } else { FRAMES_APART };
        for slot in &mut self.slots {
            slot.iter_mut().for_each(|flight| flight.frames += frames);
            slot.take_if(|flight| flight.frames > FRAMES_TO_CROSS);
        }
        let has_room = self.slots.iter().flatten().all(|flight| flight.frames > FRAMES_APART);
        let unseen = log.kept().filter(|packet| packet.id >= self.first_unseen && carries(packet));
        if has_room && let Some(packet) = unseen.max_by_key(|packet| packet.id) {
            self.slots[self.next_slot] = Some(InFlight { packet: packet.clone(), frames });
            self.next_slot = (self.next_slot + 1) % Self::SLOTS;
            self.first_unseen = packet.id + 1;
        }
    }
}
