//! How a career's changes reach storage: in order, and with a failure kept to be shown.

use std::{io, sync::Arc};

use super::{Career, files::CareerFiles};

impl Career {
    /// From now on no call waits for storage, but `finish_writes`.
    pub fn write_in_background(&mut self) {
        self.files.move_to_background();
    }

    pub(super) fn write(&self, write: impl FnOnce(&mut CareerFiles) + Send + 'static) {
        let failure = self.write_failure.clone();
        self.files.ask(move |files| {
            write(files);
            let copy =
                |error: &io::Error| Arc::new(io::Error::new(error.kind(), error.to_string()));
            *failure.lock().expect("nothing panics while holding it") = files.failure().map(copy);
        });
    }

    pub(super) fn save(&self) {
        let profile = self.profile.clone();
        self.write(|files| files.save(profile));
    }

    /// While this holds, the latest change is neither saved nor known to have failed.
    pub fn is_writing(&self) -> bool {
        self.files.is_busy()
    }

    /// A write that failed. The game goes on in memory, and the files keep their last good state.
    pub fn write_failure(&self) -> Option<Arc<io::Error>> {
        self.write_failure.lock().ok()?.clone()
    }

    pub fn retry_writes(&self) {
        self.write(CareerFiles::retry);
    }

    /// Tries every write that is due and waits for it, for when the process may be about to end.
    pub fn finish_writes(&self) {
        self.retry_writes();
        self.files.wait();
    }
}
