//! Files that the player chooses in the system's dialogs, or drops on the window. The page never
//! sees a path, and can reach no other file.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::Path;

use ataxx_service::{Exported, FileContents, Service};
use ataxx_session::api::{EngineFault, ExportView, SystemError, SystemFault};
use tauri::{AppHandle, DragDropEvent, Manager, State, Window, WindowEvent};
use tauri_plugin_dialog::{DialogExt, FileDialogBuilder, FilePath};
use tauri_plugin_fs::{FsExt, OpenOptions};
use tempfile::TempPath;
use tokio::sync::oneshot;

/// Any file can be chosen: phones know no type for PGN, and would offer none.
#[tauri::command]
pub(crate) async fn import_file(window: Window, service: State<'_, Service>) -> Result<(), ()> {
    let (chosen, choice) = oneshot::channel();
    dialog(&window).pick_file(|path| _ = chosen.send(path));
    if let Ok(Some(path)) = choice.await {
        service.import_file(open(window.app_handle(), path, OpenOptions::new().read(true)));
    }
    Ok(())
}

/// Only a desktop lets an app run another program.
#[tauri::command]
pub(crate) async fn add_engine(window: Window) -> Result<(), EngineFault> {
    let (chosen, choice) = oneshot::channel();
    dialog(&window).pick_file(|path| _ = chosen.send(path));
    let Ok(Some(FilePath::Path(path))) = choice.await else { return Ok(()) };
    let add = move || window.state::<Service>().add_engine(&path);
    tauri::async_runtime::spawn_blocking(add).await.unwrap_or(Err(EngineFault::CantStart))
}

/// Gives nothing if the player calls it off.
#[tauri::command]
pub(crate) async fn export_file(
    window: Window,
    service: State<'_, Service>,
    what: FileContents,
    name: String,
) -> Result<Option<ExportView>, SystemFault> {
    let saved = if cfg!(target_os = "ios") {
        write_then_ask(&window, &service, what, &name).await
    } else {
        ask_then_write(&window, &service, what, &name).await
    };
    saved.map_err(|error| SystemError::from(error).code)
}

async fn ask_then_write(
    window: &Window,
    service: &Service,
    what: FileContents,
    name: &str,
) -> io::Result<Option<ExportView>> {
    let Some(target) = ask_where(window, name).await else { return Ok(None) };
    save(window.app_handle(), what.gather(service).await?, target).map(Some)
}

/// iOS's picker copies a finished file, which the plugin takes from the app's documents by its name.
async fn write_then_ask(
    window: &Window,
    service: &Service,
    what: FileContents,
    name: &str,
) -> io::Result<Option<ExportView>> {
    let name = Path::new(name).file_name().ok_or(ErrorKind::InvalidFilename)?;
    let draft = window.path().document_dir().map_err(io::Error::other)?.join(name);
    let exported = what.gather(service).await?;
    let draft = TempPath::try_from_path(draft)?;
    let view = exported.save_with(0, |bytes| fs::write(&draft, bytes))?;
    let called_off = view.saved && ask_where(window, &name.to_string_lossy()).await.is_none();
    Ok((!called_off).then_some(view))
}

async fn ask_where(window: &Window, name: &str) -> Option<FilePath> {
    let mut dialog = dialog(window).set_file_name(name);
    // Windows and macOS add the filter's extension to a name that is typed without one. Phones know
    // no type for these files.
    if let Some((_, extension)) = name.rsplit_once('.').filter(|_| cfg!(desktop)) {
        dialog = dialog.add_filter(extension.to_uppercase(), &[extension]);
    }
    let (chosen, choice) = oneshot::channel();
    dialog.save_file(|path| _ = chosen.send(path));
    choice.await.ok()?
}

fn save(app: &AppHandle, exported: Exported, target: FilePath) -> io::Result<ExportView> {
    if let FilePath::Path(path) = &target {
        return exported.save(path);
    }
    // Android lends only the one document, so there is no place for a draft beside it.
    let old = open(app, target.clone(), OpenOptions::new().read(true));
    let old_length = old.and_then(|file| file.metadata()).map_or(0, |old| old.len());
    exported.save_with(old_length, |bytes| {
        open(app, target, OpenOptions::new().write(true).create(true).truncate(true))?
            .write_all(bytes)
    })
}

pub(crate) fn take_dropped_files(window: &Window, event: &WindowEvent) {
    if let WindowEvent::DragDrop(DragDropEvent::Drop { paths, .. }) = event {
        for path in paths {
            window.state::<Service>().import_file(File::open(path));
        }
    }
}

fn dialog(window: &Window) -> FileDialogBuilder<tauri::Wry> {
    let dialog = window.dialog().file();
    #[cfg(desktop)]
    let dialog = dialog.set_parent(window);
    dialog
}

/// Through the plugin, because on a phone the choice is a URL that only the system can open.
fn open(app: &AppHandle, path: FilePath, options: &OpenOptions) -> io::Result<File> {
    app.fs().open(path, options.clone())
}
