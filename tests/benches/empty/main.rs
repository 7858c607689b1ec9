//! An empty Tauri window, to measure the app against. A click writes a file, as a move does.

use std::path::PathBuf;
use std::{env, fs};

use tauri::{WebviewUrl, WebviewWindowBuilder};

fn data_dir() -> PathBuf {
    env::var_os("ATAXX_DATA_DIR").unwrap_or_default().into()
}

#[tauri::command]
fn clicked() -> Result<(), String> {
    fs::write(data_dir().join("clicked"), "").map_err(|error| error.to_string())
}

fn main() -> tauri::Result<()> {
    tauri::Builder::default()
        .invoke_handler(tauri::generate_handler![clicked])
        .setup(|app| {
            let window = WebviewWindowBuilder::new(app, "main", WebviewUrl::default());
            window.inner_size(400.0, 740.0).data_directory(data_dir().join("webview")).build()?;
            Ok(())
        })
        .run(tauri::generate_context!("tests/benches/empty/tauri.conf.json"))
}
