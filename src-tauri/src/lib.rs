//! Tauri wiring: one window on the service.

mod commands;
#[cfg(desktop)]
mod desktop;
#[cfg(mobile)]
mod mobile;
mod options_store;
mod transfer;
mod window;

use std::error::Error;
use std::time::Duration;

use ataxx_service::api::{Reply, Request, Update};
use ataxx_service::{Config, Role, Service, chosen_data_dir};
use commands::Subscriber;
use options_store::OptionsStore;
use tauri::{App, AppHandle, Manager, RunEvent};

/// Long enough for the animation of the move before to end.
const PACE: Duration = Duration::from_millis(750);

#[cfg_attr(mobile, tauri::mobile_entry_point)]
pub fn run() {
    #[cfg(target_os = "linux")]
    desktop::paint_on_the_cpu();
    let builder = tauri::Builder::default();
    #[cfg(desktop)]
    let builder =
        builder.plugin(tauri_plugin_single_instance::init(|app, _, _| desktop::raise(app)));
    #[cfg(mobile)]
    let builder = builder.plugin(ataxx_device::init());
    let result = builder
        .plugin(tauri_plugin_store::Builder::new().build())
        .plugin(tauri_plugin_dialog::init())
        .plugin(tauri_plugin_fs::init())
        .on_window_event(transfer::take_dropped_files)
        .on_window_event(window::ask_before_closing)
        .manage(Subscriber::default())
        .invoke_handler(tauri::generate_handler![
            commands::request,
            commands::subscribe,
            transfer::import_file,
            transfer::export_file,
            window::close
        ])
        .setup(set_up)
        .build(tauri::generate_context!())
        .map(|app| app.run(on_event));
    if let Err(error) = result {
        eprintln!("ataxx-app: can't start: {error}");
        std::process::exit(1);
    }
}

/// Tauri drops no state on exit, and the players nearby are owed a goodbye.
fn on_event(app: &AppHandle, event: RunEvent) {
    if let (RunEvent::Exit, Some(service)) = (event, app.try_state::<Service>()) {
        service.stop();
        window::tidy_up(app);
    }
}

fn set_up(app: &mut App) -> Result<(), Box<dyn Error>> {
    let chosen_dir = chosen_data_dir()?;
    let data_dir = chosen_dir.clone().map_or_else(|| app.path().app_data_dir(), Ok)?;
    let webview_dir =
        chosen_dir.map_or_else(|| app.path().app_local_data_dir(), Ok)?.join("webview");

    let handle = app.handle().clone();
    #[cfg(desktop)]
    let mut shown_preferences = None;
    let on_update = Box::new(move |update: Update| {
        #[cfg(desktop)]
        if let Some(before) = shown_preferences.replace(update.state.options.preferences) {
            desktop::follow(&handle, before, update.state.options.preferences);
        }
        handle.state::<Subscriber>().send(update);
    });
    let options_store = Box::new(OptionsStore(app.handle().clone()));
    #[cfg(desktop)]
    let phone = None;
    #[cfg(mobile)]
    let phone = Some(mobile::take_orders(app.handle()));
    let config = Config { role: Role::App, data_dir, options_store, pace: PACE, on_update, phone };
    let service = Service::start(config)?;

    let Reply::State { state } = tauri::async_runtime::block_on(service.request(Request::State))?
    else {
        return Err("the service gave no state".into());
    };
    app.manage(service);
    #[cfg(mobile)]
    mobile::pass_on_reports(app.handle());
    window::open(app.handle(), webview_dir, state.options.preferences)
}
