//! Does work on storage in the order that it was asked for, on a thread of its own if it is given one.

use std::{
    sync::{
        Arc, Mutex,
        atomic::{AtomicUsize, Ordering},
        mpsc::{self, Receiver, Sender, TryRecvError},
    },
    thread::{self, JoinHandle},
};

use crate::job::{Job, Progress};

type Task = Box<dyn FnOnce() + Send>;

/// Owns some files, `F`. Dropping it waits for all that it was asked to do.
pub(crate) struct Worker<F> {
    files: Arc<Mutex<F>>,
    unfinished: Arc<AtomicUsize>,
    background: Option<(Sender<Task>, JoinHandle<()>)>,
}

impl<F: Send + 'static> Worker<F> {
    /// It does each task at once, until `move_to_background`.
    pub fn new(files: F) -> Self {
        Self { files: Arc::new(Mutex::new(files)), unfinished: Arc::default(), background: None }
    }

    /// On a platform with no threads it stays as it was.
    pub fn move_to_background(&mut self) {
        let (queue, tasks) = mpsc::channel::<Task>();
        let thread = thread::Builder::new().spawn(|| tasks.into_iter().for_each(|task| task()));
        self.background = thread.ok().map(|thread| (queue, thread));
    }

    /// The task is done whether or not its answer is kept.
    pub fn ask<T: Send + 'static>(
        &self,
        task: impl FnOnce(&mut F) -> T + Send + 'static,
    ) -> Answer<T> {
        let (files, unfinished) = (self.files.clone(), self.unfinished.clone());
        let (reply, receiver) = mpsc::channel();
        unfinished.fetch_add(1, Ordering::SeqCst);
        let task = move || {
            let value = task(&mut files.lock().expect("a panic here ends the game"));
            unfinished.fetch_sub(1, Ordering::SeqCst);
            _ = reply.send(value);
        };
        match &self.background {
            Some((queue, _)) => {
                queue.send(Box::new(task)).expect("the storage thread has panicked")
            }
            None => task(),
        }
        Answer { receiver, value: None }
    }

    pub fn is_busy(&self) -> bool {
        self.unfinished.load(Ordering::SeqCst) > 0
    }

    /// Blocks until it is idle.
    pub fn wait(&self) {
        self.ask(|_| ()).finish();
    }
}

impl<F> Drop for Worker<F> {
    fn drop(&mut self) {
        if let Some((queue, thread)) = self.background.take() {
            drop(queue);
            _ = thread.join();
        }
    }
}

/// What a task will return.
pub(crate) struct Answer<T> {
    receiver: Receiver<T>,
    value: Option<T>,
}

impl<T> Job for Answer<T> {
    type Output = T;

    fn work(&mut self) -> Progress {
        match self.receiver.try_recv() {
            Ok(value) => self.value = Some(value),
            Err(TryRecvError::Empty) => return Progress::Waiting,
            Err(TryRecvError::Disconnected) => {}
        }
        Progress::Done
    }

    fn output(self) -> T {
        self.value.or_else(|| self.receiver.recv().ok()).expect("the storage thread has panicked")
    }

    fn finish(self) -> T {
        self.output()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn asking_does_not_wait_and_tasks_keep_their_order_even_past_a_drop() {
        let done = Arc::new(Mutex::new(Vec::new()));
        let mut worker = Worker::new(done.clone());
        worker.move_to_background();
        let (release, stalled) = mpsc::channel::<()>();
        worker.ask(move |_| _ = stalled.recv());
        let mut answers: Vec<_> = (0..50)
            .map(|number| worker.ask(move |done| done.lock().unwrap().push(number)))
            .collect();
        assert!(worker.is_busy() && done.lock().unwrap().is_empty());
        assert_eq!(answers[0].work(), Progress::Waiting);
        drop((release, worker));
        assert_eq!(*done.lock().unwrap(), Vec::from_iter(0..50));
        assert_eq!(answers[49].work(), Progress::Done);
    }
}
