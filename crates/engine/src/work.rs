use crate::Result;
use crate::outcome::RunOutcome;

/// Long work in small steps, so that a page can show its progress and stop it without a worker.
/// Sweeps, solves, fits and long runs are all this.
pub trait Work {
    /// Runs the chart once or a few times, and returns whether there is more to do.
    fn work(&mut self) -> Result<bool>;

    /// From 0 to 1; nothing once all is done.
    fn progress(&self) -> Option<f64>;

    fn work_to_the_end(&mut self) -> Result<()> {
        while self.work()? {}
        Ok(())
    }
}

/// One run of a chart that takes too long for a frame.
pub trait LongRun: Work + Send + Sync {
    /// Until the work is done, it has gaps.
    fn outcome(&self) -> RunOutcome;
}
