//! Where rewarded videos come from.

use std::time::Duration;

use crate::{profile::Ticket, tables::Tables};

/// A provider may return a receipt late, or more than once: `Career::redeem` pays it once.
pub(crate) trait VideoProvider: Send + Sync {
    fn play(&mut self, ticket: Ticket);
    /// The player has closed the video.
    fn close(&mut self);
    /// Passes time in the foreground, and returns the tickets that were watched to the end.
    fn poll(&mut self, foreground: Duration) -> Vec<Ticket>;
    /// How long the video that is playing has left.
    fn remaining(&self) -> Option<Duration>;
}

/// The shipped provider. It uses no network: its video is a small battle with a caption.
pub(crate) struct TacticsLessons {
    length: Duration,
    playing: Option<(Ticket, Duration)>,
}

impl TacticsLessons {
    pub fn new(tables: &Tables) -> Self {
        Self {
            length: Duration::from_secs(tables.career.videos.lesson_seconds.into()),
            playing: None,
        }
    }
}

impl VideoProvider for TacticsLessons {
    fn play(&mut self, ticket: Ticket) {
        self.playing = Some((ticket, self.length));
    }

    fn close(&mut self) {
        self.playing = None;
    }

    fn poll(&mut self, foreground: Duration) -> Vec<Ticket> {
        if let Some((_, left)) = &mut self.playing {
            *left = left.saturating_sub(foreground);
        }
        self.playing
            .take_if(|(_, left)| left.is_zero())
            .map(|(ticket, _)| ticket)
            .into_iter()
            .collect()
    }

    fn remaining(&self) -> Option<Duration> {
        self.playing.map(|(_, left)| left)
    }
}
