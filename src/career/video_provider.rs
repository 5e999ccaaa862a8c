//! Where rewarded videos come from.

use std::time::Duration;

use crate::{profile::Ticket, tables::Tables};

/// A provider may return a receipt late, or more than once: `Career::redeem` pays it once.
pub(crate) trait VideoProvider: Send + Sync {
    fn play(&mut self, ticket: Ticket);
    /// The player has closed the video.
    fn close(&mut self);
    /// Passes time in the foreground, and returns the tickets that have earned their reward.
    fn poll(&mut self, foreground: Duration) -> Vec<Ticket>;
    /// How long the video that is playing has left.
    fn remaining(&self) -> Option<Duration>;
}

/// The shipped provider. Its video is a small battle with a caption, and no network pays for showing it, so
/// the receipt comes at once.
pub(crate) struct TacticsLessons {
    length: Duration,
    left: Duration,
    receipts: Vec<Ticket>,
}

impl TacticsLessons {
    pub fn new(tables: &Tables) -> Self {
        let length = Duration::from_secs(tables.career.videos.lesson_seconds.into());
        Self { length, left: Duration::ZERO, receipts: Vec::new() }
    }
}

impl VideoProvider for TacticsLessons {
    fn play(&mut self, ticket: Ticket) {
        self.left = self.length;
        self.receipts.push(ticket);
    }

    fn close(&mut self) {
        self.left = Duration::ZERO;
    }

    fn poll(&mut self, foreground: Duration) -> Vec<Ticket> {
        self.left = self.left.saturating_sub(foreground);
        std::mem::take(&mut self.receipts)
    }

    fn remaining(&self) -> Option<Duration> {
        Some(self.left).filter(|left| !left.is_zero())
    }
}
