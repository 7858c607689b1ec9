//! What only a desktop window has: a size, a frame with a theme, and other windows in front.

use std::sync::atomic::{AtomicBool, Ordering};

use ataxx_service::Service;
use ataxx_session::api::{DisplaySize, Preferences, Request, Theme};
use tauri::window::Color;
use tauri::{AppHandle, LogicalSize, Manager, WebviewWindow, WebviewWindowBuilder, Wry};

use super::window::LABEL;

const PHONE: LogicalSize<f64> = LogicalSize::new(400.0, 740.0);
/// The smallest that the page is laid out for, upright or on its side.
const SMALLEST: LogicalSize<f64> = LogicalSize::new(320.0, 320.0);
/// Zooming stops where less than this height would be left for the page.
const SHORTEST_UPRIGHT: f64 = 568.0;
const TITLE_BAR: f64 = 48.0;
/// `--page` in theme.css. A window is white until its page has been drawn.
const LIGHT_PAGE: Color = Color(0xf7, 0xf1, 0xea, 0xff);
const DARK_PAGE: Color = Color(0x12, 0x0e, 0x26, 0xff);

/// WebKitGTK's painting on the GPU takes about 45 MB, for a page that is painted once and then only
/// has its layers moved. It must be called before any thread starts.
#[cfg(target_os = "linux")]
#[allow(unsafe_code, reason = "WebKit's own processes take this only from the environment")]
pub(crate) fn paint_on_the_cpu() {
    const SWITCH: &str = "WEBKIT_SKIA_ENABLE_CPU_RENDERING";
    if std::env::var_os(SWITCH).is_none() {
        // SAFETY: there is no other thread yet that could be reading the environment.
        unsafe { std::env::set_var(SWITCH, "1") };
    }
}

pub(crate) fn open(
    builder: WebviewWindowBuilder<'_, Wry, AppHandle>,
    preferences: Preferences,
) -> tauri::Result<()> {
    let builder = builder.title("Ataxx").theme(frame_theme(preferences.theme));
    let window = builder.inner_size(PHONE.width, PHONE.height).visible(false).build()?;
    let dark = window.theme().is_ok_and(|theme| theme == tauri::Theme::Dark);
    // A window of the wrong size or colour is better than none.
    let _ = window.set_background_color(Some(if dark { DARK_PAGE } else { LIGHT_PAGE }));
    let _ = resize(&window, preferences.display_size);
    #[cfg(any(target_os = "linux", windows))]
    super::crash::recover_from_crashes(&window)?;
    window.show()
}

/// Asks the window after each batch of events, since macOS sends none for minimising. The page
/// can't tell: it counts as hidden under another window on macOS, and as shown while minimised on
/// Windows.
pub(crate) fn report_whether_in_front(app: &AppHandle) {
    static REPORTED: AtomicBool = AtomicBool::new(true);
    let Some(window) = app.get_webview_window(LABEL) else { return };
    let app_is_hidden = cfg!(target_os = "macos") && !window.is_visible().unwrap_or(true);
    let front = !app_is_hidden && !window.is_minimized().unwrap_or(false);
    if REPORTED.swap(front, Ordering::Relaxed) != front {
        app.state::<Service>().tell(Request::SetInFront { front });
    }
}

/// Applies a change of options. If the system refuses, the window stays as it is.
pub(crate) fn follow(app: &AppHandle, before: &Preferences, now: &Preferences) {
    let Some(window) = app.get_webview_window(LABEL) else { return };
    if now.theme != before.theme {
        let _ = window.set_theme(frame_theme(now.theme));
    }
    if now.display_size != before.display_size {
        let _ = resize(&window, now.display_size);
    }
}

pub(crate) fn raise(app: &AppHandle) {
    if let Some(window) = app.get_webview_window(LABEL) {
        // Some window managers allow only one of the two.
        let _ = (window.unminimize(), window.set_focus());
    }
}

fn resize(window: &WebviewWindow, size: DisplaySize) -> tauri::Result<()> {
    let monitor = window.current_monitor()?.or(window.primary_monitor()?);
    let room = monitor.map_or(f64::INFINITY, |monitor| {
        monitor.work_area().size.to_logical::<f64>(monitor.scale_factor()).height - TITLE_BAR
    });
    let wanted: f64 = match size {
        DisplaySize::Normal => 1.0,
        DisplaySize::Large => 1.25,
        DisplaySize::Largest => 1.5,
    };
    let zoom = wanted.min(room / SHORTEST_UPRIGHT).max(1.0);
    window.set_zoom(zoom)?;
    window.set_min_size(Some(LogicalSize::new(SMALLEST.width * zoom, SMALLEST.height * zoom)))?;
    if !window.is_maximized()? {
        window.set_size(LogicalSize::new(PHONE.width * zoom, room.min(PHONE.height * zoom)))?;
    }
    Ok(())
}

fn frame_theme(theme: Theme) -> Option<tauri::Theme> {
    match theme {
        Theme::System => None,
        Theme::Light => Some(tauri::Theme::Light),
        Theme::Dark => Some(tauri::Theme::Dark),
    }
}
