//! Long work in small steps, so that a page can show progress and stop it without a worker.

use crate::Result;
use std::cell::Cell;
use std::future::{Future, poll_fn};
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

/// Work that is written as an `async` block, and is polled by hand. Dropping it stops it.
pub struct Job<T> {
    work: Pin<Box<dyn Future<Output = Result<T>>>>,
    progress: Progress,
}

#[derive(Clone, Default)]
pub(super) struct Progress(Rc<Cell<f64>>);

impl Progress {
    /// Ends a step, with this share of the work done.
    pub async fn pause(&self, share: f64) {
        self.0.set(share.clamp(self.0.get(), 1.0));
        let mut paused = false;
        poll_fn(
            |_| if std::mem::replace(&mut paused, true) { Poll::Ready(()) } else { Poll::Pending },
        )
        .await;
    }
}

impl<T> Job<T> {
    pub(super) fn new<F: Future<Output = Result<T>> + 'static>(
        work: impl FnOnce(Progress) -> F,
    ) -> Self {
        let progress = Progress::default();
        Self { work: Box::pin(work(progress.clone())), progress }
    }

    /// Runs the chart once or a few times. Gives the result after the last step; stop there.
    pub fn step(&mut self) -> Option<Result<T>> {
        match self.work.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(result) => Some(result),
            Poll::Pending => None,
        }
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f64 {
        self.progress.0.get()
    }

    /// Does all the steps at once.
    pub fn finish(mut self) -> Result<T> {
        loop {
            if let Some(result) = self.step() {
                return result;
            }
        }
    }
}
