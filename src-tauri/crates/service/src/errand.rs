//! Work on another thread, which reports as it goes.

use std::future;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use tokio::sync::watch;
use tokio::task;
use tokio::time::{self, Instant};

/// Reports that come faster than anyone could read them are skipped. The last never is.
const REPORT_EVERY: Duration = Duration::from_millis(100);

/// Dropping it stops the work.
pub(crate) struct Errand<T> {
    reports: watch::Receiver<Option<T>>,
    not_before: Instant,
    stop: Arc<AtomicBool>,
}

impl<T: Clone + Send + Sync + 'static> Errand<T> {
    /// The first report is held back until `delay` has passed.
    pub(crate) fn start(
        delay: Duration,
        work: impl FnOnce(&AtomicBool, &dyn Fn(T)) + Send + 'static,
    ) -> Self {
        let ((sender, reports), stop) = (watch::channel(None), Arc::new(AtomicBool::new(false)));
        let stopped = Arc::clone(&stop);
        task::spawn_blocking(move || {
            give_way_to_the_screen();
            work(&stopped, &|report| _ = sender.send(Some(report)));
        });
        Self { reports, not_before: Instant::now() + delay, stop }
    }
}

/// Apple's systems and Windows favour the threads that draw by themselves.
fn give_way_to_the_screen() {
    // Here a priority belongs to the thread. If it can't be set, the work goes on all the same.
    #[cfg(any(target_os = "linux", target_os = "android"))]
    let _ = rustix::process::setpriority_process(None, 9);
}

/// Waits for ever once there is nothing more to come. Dropping the future loses nothing.
pub(crate) async fn next_report<T: Clone>(errand: &mut Option<Errand<T>>) -> T {
    if let Some(errand) = errand {
        time::sleep_until(errand.not_before).await;
        if errand.reports.changed().await.is_ok()
            && let Some(report) = errand.reports.borrow_and_update().clone()
        {
            errand.not_before = Instant::now() + REPORT_EVERY;
            return report;
        }
    }
    future::pending().await
}

impl<T> Drop for Errand<T> {
    fn drop(&mut self) {
        self.stop.store(true, Ordering::Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use super::*;

    #[tokio::test]
    async fn it_gives_the_latest_report_and_stops_when_it_is_dropped() {
        let (tell, told) = mpsc::channel();
        let mut errand = Some(Errand::start(Duration::ZERO, move |stop, report| {
            (1..=3).for_each(report);
            tell.send("reported").unwrap();
            while !stop.load(Ordering::Relaxed) {
                std::thread::yield_now();
            }
            tell.send("stopped").unwrap();
        }));
        assert_eq!(told.recv(), Ok("reported"));
        assert_eq!(next_report(&mut errand).await, 3);
        drop(errand);
        assert_eq!(told.recv(), Ok("stopped"));
    }
}
