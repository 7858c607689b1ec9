//! Files that the player chooses in the system's dialogs, or drops on the window. The page never
//! sees a path, and can reach no other file.

use std::fs::File;
use std::io::{self, Write};

use ataxx_service::api::{Export, ExportView};
use ataxx_service::{Exported, Service, Source};
use tauri::{AppHandle, DragDropEvent, Manager, State, Window, WindowEvent};
use tauri_plugin_dialog::{DialogExt, FileDialogBuilder, FilePath};
use tauri_plugin_fs::{FsExt, OpenOptions};
use tokio::sync::oneshot;

/// Any file can be chosen: phones know no type for PGN, and would offer none.
#[tauri::command]
pub(crate) async fn import_file(window: Window, service: State<'_, Service>) -> Result<(), ()> {
    let (chosen, choice) = oneshot::channel();
    dialog(&window).pick_file(|path| _ = chosen.send(path));
    if let Ok(Some(path)) = choice.await {
        service.import(
            open(window.app_handle(), path, OpenOptions::new().read(true)).map(Source::from),
        );
    }
    Ok(())
}

/// Gives nothing if the player calls it off, and an error in the system's words.
#[tauri::command]
pub(crate) async fn export_file(
    window: Window,
    service: State<'_, Service>,
    what: Export,
    name: String,
) -> Result<Option<ExportView>, String> {
    let (chosen, choice) = oneshot::channel();
    dialog(&window).set_file_name(name).save_file(|path| _ = chosen.send(path));
    let Ok(Some(path)) = choice.await else { return Ok(None) };
    let saved = service.export(what).await.and_then(|it| save(window.app_handle(), it, path));
    saved.map(Some).map_err(|error| error.to_string())
}

fn save(app: &AppHandle, exported: Exported, target: FilePath) -> io::Result<ExportView> {
    if let FilePath::Path(path) = &target {
        return exported.save(path);
    }
    // A phone lends only the one document, so there is no place for a draft beside it.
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
            window.state::<Service>().import(File::open(path).map(Source::from));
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
