//! Long work that is done a slice at a time, so that it needs neither a thread nor a long frame.

/// A slice of a battle, which takes about a millisecond.
pub(crate) const TICKS_A_SLICE: u32 = 100;

/// Where a job stands after a slice.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Progress {
    /// With the share of the work that is done.
    Working(f32),
    /// It waits for something else, so another slice now would do nothing.
    Waiting,
    Done,
}

impl Progress {
    pub fn of(done: u32, total: u32) -> Self {
        if done < total { Self::Working(done as f32 / total as f32) } else { Self::Done }
    }
}

/// Dropping a job stops it. Its output does not depend on how the slices fall.
pub(crate) trait Job: Sized {
    type Output;

    /// Does one slice.
    fn work(&mut self) -> Progress;

    /// What it has made, once `work` has said `Done`.
    fn output(self) -> Self::Output;

    /// Does all the rest at once, for a caller with no window to keep alive.
    fn finish(mut self) -> Self::Output {
        loop {
            match self.work() {
                Progress::Working(_) => {}
                Progress::Waiting => std::thread::yield_now(),
                Progress::Done => return self.output(),
            }
        }
    }
}

/// Finishes a job, and checks that its progress only rises. Also returns how many slices it took.
#[cfg(test)]
pub(crate) fn in_slices<J: Job>(mut job: J) -> (J::Output, u32) {
    let (mut last, mut slices) = (0.0, 1);
    while let Progress::Working(share) = job.work() {
        assert!((last..1.0).contains(&share), "{share} after {last}");
        (last, slices) = (share, slices + 1);
    }
    (job.output(), slices)
}
