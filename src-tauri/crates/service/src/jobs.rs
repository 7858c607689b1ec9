//! Searches and imports, each on a thread of its own.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{self, Arc};
use std::time::Duration;
use std::{io, thread};

use ataxx_engine::Engine;
use ataxx_session::api::{ImportFault, ImportView};
use ataxx_session::{Consultation, Finding, Importer, Input, JobId, Search, Source};
use tokio::sync::{mpsc, watch};
use tokio::{task, time};

use crate::clock::now;
use crate::disk::Disk;
use crate::own_engine;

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
    /// It comes first, so that it is set by the time that the thread finds the queue closed.
    _stop: StopFlag,
    sources: sync::mpsc::Sender<io::Result<Source>>,
}

impl Jobs {
    pub(crate) fn new(data_dir: PathBuf, reporter: mpsc::UnboundedSender<Input>) -> Self {
        let (engine, searches, imports) = Default::default();
        Self { engine, data_dir, searches, imports, reporter }
    }

    pub(crate) fn search(&mut self, job: JobId, search: Search) {
        let engine = self.engine.clone();
        self.think(job, move |stop, report| search.run(&engine, stop, report));
    }

    pub(crate) fn consult(&mut self, job: JobId, question: Consultation) {
        self.think(job, move |stop, report| own_engine::consult(&question, stop, report));
    }

    fn think(
        &mut self,
        job: JobId,
        work: impl FnOnce(&AtomicBool, &dyn Fn(Finding)) + Send + 'static,
    ) {
        let report = self.pass_on(move |finding| Input::Found(job, finding));
        let stop = self.searches.entry(job).or_default().0.clone();
        task::spawn_blocking(move || {
            give_way_to_the_screen();
            work(&stop, &report);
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
        let report = self.pass_on(move |view| Input::Imported(job, view));
        let work = move || {
            let (mut importer, mut is_done) = (Importer::new(Disk::at(data_dir)), true);
            while !stop.load(Ordering::Relaxed) {
                let waited_for = if is_done { queue.recv().ok() } else { None };
                waited_for.into_iter().chain(queue.try_iter()).for_each(|it| importer.add(it));
                let view = importer.step(now());
                is_done = view.done;
                report(view.clone());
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
                report.into_iter().for_each(|report| _ = reporter.send(input(report)));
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
