//! A search, as [`Work`].

use crate::{Result, Work};
use std::cell::Cell;
use std::future::{Future, poll_fn};
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

/// Work that is written as an `async` block, and is polled by hand. Dropping it stops it.
pub struct Job<T> {
    /// Nothing once it has ended.
    work: Option<Pin<Box<dyn Future<Output = Result<T>>>>>,
    result: Option<T>,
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
        Self { work: Some(Box::pin(work(progress.clone()))), result: None, progress }
    }

    /// Nothing until the work is done.
    pub fn result(&self) -> Option<&T> {
        self.result.as_ref()
    }

    /// Does all that is left at once.
    pub fn finish(mut self) -> Result<T> {
        self.work_to_the_end()?;
        Ok(self.result.expect("finished work has a result"))
    }
}

impl<T> Work for Job<T> {
    fn work(&mut self) -> Result<bool> {
        let Some(work) = &mut self.work else { return Ok(false) };
        if let Poll::Ready(result) = work.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            self.work = None;
            self.result = Some(result?);
        }
        Ok(self.work.is_some())
    }

    fn progress(&self) -> Option<f64> {
        self.work.as_ref().map(|_| self.progress.0.get())
    }
}
