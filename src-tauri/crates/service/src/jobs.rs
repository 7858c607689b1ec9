//! Searches and imports, each on a thread of its own.

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{self, Arc};
use std::time::Duration;
use std::{io, iter, thread};

use ataxx_engine::Engine;
use ataxx_session::api::{ImportFault, ImportView};
use ataxx_session::{Importer, Input, JobId, Search, Source};
use tokio::sync::{mpsc, watch};
use tokio::{task, time};

use crate::clock::now;
use crate::disk::Disk;

/// Reports that come faster than anyone could read them are skipped. The last never is.
const BETWEEN_REPORTS: Duration = Duration::from_millis(100);

pub(crate) struct Jobs {
    /// All searches use it, so that there is only one table in memory.
    engine: Arc<Engine>,
    data_dir: PathBuf,
    searches: BTreeMap<JobId, StopFlag>,
    imports: BTreeMap<JobId, Import>,
    reporter: mpsc::UnboundedSender<Input>,
}

/// Dropping it sets it.
#[derive(Default)]
struct StopFlag(Arc<AtomicBool>);

struct Import {
    sources: sync::mpsc::Sender<io::Result<Source>>,
    _stop: StopFlag,
}

impl Jobs {
    pub(crate) fn new(data_dir: PathBuf, reporter: mpsc::UnboundedSender<Input>) -> Self {
        let (engine, searches, imports) = Default::default();
        Self { engine, data_dir, searches, imports, reporter }
    }

    pub(crate) fn search(&mut self, job: JobId, search: Search) {
        let report = self.pass_on(move |finding| Input::Found(job, finding));
        let (engine, stop) = (self.engine.clone(), self.searches.entry(job).or_default().0.clone());
        task::spawn_blocking(move || {
            give_way_to_the_screen();
            search.run(&engine, &stop, &report);
        });
    }

    pub(crate) fn import(&mut self, job: JobId, source: io::Result<Source>) {
        let import = self.imports.remove(&job).unwrap_or_else(|| self.start_import(job));
        // Without a thread, its view already says so.
        let _ = import.sources.send(source);
        self.imports.insert(job, import);
    }

    /// Nothing waits for its thread, since a source may never come to its end.
    fn start_import(&self, job: JobId) -> Import {
        let ((sources, queue), flag) = (sync::mpsc::channel(), StopFlag::default());
        let (data_dir, stop) = (self.data_dir.clone(), flag.0.clone());
        let pass_on = self.pass_on(move |view| Input::Imported(job, view));
        let report = move |view: &ImportView| {
            pass_on(view.clone());
            if stop.load(Ordering::Relaxed) {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        };
        let work = move || {
            let mut importer = Importer::new(Disk::at(data_dir), now);
            while let Ok(first) = queue.recv() {
                importer.run(iter::once(first).chain(queue.try_iter()), &report);
            }
        };
        if let Err(error) = thread::Builder::new().name("import".into()).spawn(work) {
            let faults = vec![ImportFault::CantRead { cause: error.into() }];
            let view = ImportView { done: true, faults, ..ImportView::default() };
            let _ = self.reporter.send(Input::Imported(job, view));
        }
        Import { sources, _stop: flag }
    }

    pub(crate) fn stop(&mut self, job: JobId) {
        self.searches.remove(&job);
        self.imports.remove(&job);
    }

    /// Gives what another thread calls to report.
    fn pass_on<T: Clone + Send + Sync + 'static, F: Fn(T) -> Input + Send + 'static>(
        &self,
        input: F,
    ) -> impl Fn(T) + use<T, F> {
        let ((sender, mut latest), reporter) = (watch::channel(None), self.reporter.clone());
        task::spawn(async move {
            while latest.changed().await.is_ok() {
                let report = latest.borrow_and_update().clone();
                // The service may have stopped meanwhile.
                let _ = report.map(|report| reporter.send(input(report)));
                time::sleep(BETWEEN_REPORTS).await;
            }
        });
        move |report| _ = sender.send(Some(report))
    }
}

impl Drop for StopFlag {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

/// Apple's systems and Windows favour the threads that draw by themselves.
fn give_way_to_the_screen() {
    // Here a priority belongs to the thread. If it can't be set, the work goes on all the same.
    #[cfg(any(target_os = "linux", target_os = "android"))]
    let _ = rustix::process::setpriority_process(None, 9);
}
