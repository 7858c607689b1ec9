//! The one window. `desktop` or `mobile` gives it its size, frame and first colour.

use std::path::{Path, PathBuf};
use std::{fs, io};

use ataxx_service::Service;
use ataxx_session::api::{Refusal, Request};
use tauri::{AppHandle, Manager, WebviewUrl, WebviewWindowBuilder, Window, WindowEvent, Wry};

pub(crate) const LABEL: &str = "main";

/// Holds the webview's files when the data folder can't.
struct SpareFolder(PathBuf);

pub(crate) fn builder(
    app: &AppHandle,
    webview_dir: PathBuf,
) -> io::Result<WebviewWindowBuilder<'_, Wry, AppHandle>> {
    let builder = WebviewWindowBuilder::new(app, LABEL, WebviewUrl::default());
    // No window opens without this folder, though the page keeps nothing in it.
    Ok(builder.data_directory(if is_writable(&webview_dir) {
        webview_dir
    } else {
        let spare = tempfile::Builder::new().prefix("ataxx-webview-").tempdir()?.keep();
        app.manage(SpareFolder(spare.clone()));
        spare
    }))
}

/// The window stays if something is not saved. The page then asks the player.
pub(crate) fn ask_before_closing(window: &Window, event: &WindowEvent) {
    if let WindowEvent::CloseRequested { api, .. } = event {
        api.prevent_close();
        tauri::async_runtime::spawn(close(window.clone()));
    }
}

#[tauri::command]
pub(crate) async fn close(window: Window) {
    let answer = window.state::<Service>().request(Request::Quit).await;
    if !matches!(answer, Err(Refusal::CantSave)) {
        window.app_handle().exit(0);
    }
}

pub(crate) fn tidy_up(app: &AppHandle) {
    if let Some(spare) = app.try_state::<SpareFolder>() {
        // If it stays, the system clears its temporary files in time.
        let _ = fs::remove_dir_all(&spare.0);
    }
}

fn is_writable(dir: &Path) -> bool {
    fs::create_dir_all(dir).is_ok() && tempfile::tempfile_in(dir).is_ok()
}
