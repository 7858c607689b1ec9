//! The app as a phone loads it. A desktop has `main.rs` instead.

#![cfg(mobile)]

mod app;

#[tauri::mobile_entry_point]
pub fn run() {
    app::run();
}
