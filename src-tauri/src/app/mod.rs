//! Tauri wiring: one window on the service.

mod commands;
#[cfg(any(target_os = "linux", windows))]
mod crash;
#[cfg(desktop)]
mod desktop;
#[cfg(desktop)]
mod instance;
#[cfg(mobile)]
mod mobile;
mod options_store;
mod transfer;
mod window;

use std::error::Error;
use std::fmt::Display;
use std::process;
use std::time::Duration;

use ataxx_service::{Config, Disk, Service, chosen_data_dir};
use ataxx_session::Role;
use ataxx_session::api::{Reply, Request, Update};
use commands::Subscriber;
use options_store::OptionsStore;
use tauri::{App, AppHandle, Manager, RunEvent};
use tauri_plugin_dialog::{DialogExt, MessageDialogKind};

/// Long enough for the animation of the move before to end.
const PACE: Duration = Duration::from_millis(750);
const CANT_START: &str = "Ataxx can't start";

pub(crate) fn run() {
    #[cfg(target_os = "linux")]
    {
        desktop::paint_on_the_cpu();
        // Tauri would panic.
        if gtk::init().is_err() {
            exit_because("there is no display to open a window on");
        }
    }
    let (builder, context) = (tauri::Builder::default(), tauri::generate_context!());
    #[cfg(desktop)]
    let (builder, context) = instance::one_per_data_folder(builder, context);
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
            transfer::add_engine,
            transfer::import_file,
            transfer::export_file,
            window::close
        ])
        .setup(|app| {
            // Tauri would turn the error into a panic.
            set_up(app).unwrap_or_else(|error| give_up(app.handle(), &*error));
            Ok(())
        })
        .build(context);
    match result {
        Ok(app) => app.run(on_event),
        Err(error) => exit_because(error),
    }
}

fn exit_because(cause: impl Display) -> ! {
    eprintln!("{CANT_START}: {cause}");
    process::exit(1)
}

/// In a dialog too, since a program that was started from its icon has no terminal.
fn give_up(app: &AppHandle, error: &dyn Error) {
    // iOS shows a dialog only over a window.
    if cfg!(target_os = "ios") {
        exit_because(error);
    }
    let message = format!("{CANT_START}: {error}");
    eprintln!("{message}");
    let dialog = app.dialog().message(message).title("Ataxx").kind(MessageDialogKind::Error);
    let app = app.clone();
    dialog.show(move |_| {
        stop(&app);
        process::exit(1);
    });
}

fn on_event(app: &AppHandle, event: RunEvent) {
    match event {
        RunEvent::Exit => stop(app),
        #[cfg(desktop)]
        RunEvent::MainEventsCleared => desktop::report_whether_in_front(app),
        // iOS discards the window of an app in the background, and later asks for another.
        #[cfg(target_os = "ios")]
        RunEvent::ExitRequested { code: None, api, .. } => api.prevent_exit(),
        #[cfg(target_os = "ios")]
        RunEvent::SceneRequested { .. } => {
            mobile::reopen(app).unwrap_or_else(|error| give_up(app, &error));
        }
        _ => {}
    }
}

/// Tauri drops no state on exit, and the players nearby are owed a goodbye.
fn stop(app: &AppHandle) {
    if let Some(service) = app.try_state::<Service>() {
        service.stop();
    }
    window::tidy_up(app);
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
        if let Some(before) = shown_preferences.replace(update.state.options.preferences.clone()) {
            desktop::follow(&handle, &before, &update.state.options.preferences);
        }
        handle.state::<Subscriber>().send(update);
    });
    let disk =
        Disk { root: data_dir, options_file: Some(Box::new(OptionsStore(app.handle().clone()))) };
    #[cfg(desktop)]
    let phone = None;
    #[cfg(mobile)]
    let phone = Some(mobile::take_orders(app.handle()));
    let config = Config { role: Role::App, disk, pace: PACE, on_update, phone };
    let service = Service::start(config)?;

    let Reply::State { state } = tauri::async_runtime::block_on(service.request(Request::State))?
    else {
        return Err("the service gave no state".into());
    };
    app.manage(service);
    #[cfg(mobile)]
    mobile::pass_on_reports(app.handle())?;
    let builder = window::builder(app.handle(), webview_dir)?;
    #[cfg(desktop)]
    desktop::open(builder, state.options.preferences)?;
    #[cfg(mobile)]
    mobile::open(builder, state.options.preferences)?;
    Ok(())
}
