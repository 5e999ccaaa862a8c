//! Randomness that is part of the save, so that restarting changes no result.

use serde::{Deserialize, Serialize};

use crate::rules::random::{Purpose, Stream};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Dice {
    pub seed: u64,
    pub rolls: u32,
}

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self { seed, rolls: 0 }
    }

    /// The stream that the next roll would give.
    pub fn peek(&self, purpose: Purpose) -> Stream {
        self.stream(purpose, self.rolls)
    }

    /// For a purpose that counts its own rolls.
    pub fn stream(&self, purpose: Purpose, roll: u32) -> Stream {
        let own_seed = Stream::new(self.seed, purpose).seed();
        Stream::new(own_seed ^ u64::from(roll), purpose)
    }

    pub fn roll(&mut self, purpose: Purpose) -> Stream {
        let stream = self.peek(purpose);
        self.rolls = self.rolls.wrapping_add(1);
        stream
    }
}
