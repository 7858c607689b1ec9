//! What only a phone has: the device plugin, and a window that the system sizes.

use ataxx_device::Device;
use ataxx_service::Service;
use ataxx_session::api::{Order, Preferences};
use tauri::window::Color;
use tauri::{AppHandle, Manager, WebviewWindowBuilder, Wry};

/// Until the page has been drawn, the launch screen's colour shows through.
const CLEAR: Color = Color(0, 0, 0, 0);

pub(crate) fn open(
    builder: WebviewWindowBuilder<'_, Wry, AppHandle>,
    _: Preferences,
) -> tauri::Result<()> {
    builder.background_color(CLEAR).build().map(drop)
}

#[cfg(target_os = "ios")]
pub(crate) fn reopen(app: &AppHandle) -> tauri::Result<()> {
    use super::window::LABEL;

    if app.get_webview_window(LABEL).is_some() {
        return Ok(());
    }
    open(WebviewWindowBuilder::new(app, LABEL, Default::default()), Preferences::default())
}

pub(crate) fn take_orders(app: &AppHandle) -> Box<dyn FnMut(Order) + Send> {
    let device = app.state::<Device>().inner().clone();
    Box::new(move |order| device.order(order))
}

/// The service must be managed by now.
pub(crate) fn pass_on_reports(app: &AppHandle) -> tauri::Result<()> {
    let (handle, folder) = (app.clone(), app.path().app_data_dir()?);
    app.state::<Device>().listen(&folder, move |report| handle.state::<Service>().tell(report));
    Ok(())
}
