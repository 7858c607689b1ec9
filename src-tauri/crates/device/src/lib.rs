//! Joins the service to the Kotlin in `android` and the Swift in `ios`. They carry out its orders,
//! and report back with its own requests.

#![cfg(mobile)]

use std::path::Path;
use std::sync::mpsc;
use std::thread;

use ataxx_session::api::{Order, Request};
use serde_json::{Value, json};
use tauri::ipc::Channel;
use tauri::plugin::{Builder, PluginHandle, TauriPlugin};
use tauri::{Manager, Wry};

#[cfg(target_os = "ios")]
tauri::ios_plugin_binding!(init_plugin_device);

/// Managed by the app once the plugin is set up.
#[derive(Clone)]
pub struct Device(mpsc::Sender<Value>);

impl Device {
    pub fn order(&self, order: Order) {
        self.send(json!(order));
    }

    /// `on_report` runs on the phone's main thread, so it must not block. iOS needs the data
    /// `folder` to keep the key out of backups.
    pub fn listen(&self, folder: &Path, on_report: impl Fn(Request) + Send + Sync + 'static) {
        let reports = Channel::<Value>::new(move |report| {
            on_report(report.deserialize()?);
            Ok(())
        });
        self.send(
            json!({ "type": "listen", "reports": reports, "folder": folder.to_string_lossy() }),
        );
    }

    fn send(&self, command: Value) {
        // The thread that takes them lasts as long as the app.
        let _ = self.0.send(command);
    }
}

pub fn init() -> TauriPlugin<Wry> {
    Builder::new("device")
        .setup(|app, api| {
            #[cfg(target_os = "android")]
            let plugin = api.register_android_plugin("org.ataxxgame.device", "DevicePlugin")?;
            #[cfg(target_os = "ios")]
            let plugin = api.register_ios_plugin(init_plugin_device)?;
            let (sender, commands) = mpsc::channel();
            thread::Builder::new().name("device".into()).spawn(move || run(&plugin, commands))?;
            app.manage(Device(sender));
            Ok(())
        })
        .build()
}

/// One at a time, so that they stay in order. Each waits for the phone's main thread.
fn run(plugin: &PluginHandle<Wry>, commands: mpsc::Receiver<Value>) {
    for command in commands {
        let name = command["type"].as_str().unwrap_or_default();
        if let Err(error) = plugin.run_mobile_plugin::<Value>(name, &command) {
            // The game goes on without it. This shows in the phone's log.
            eprintln!("ataxx-device: {name} failed: {error}");
        }
    }
}
