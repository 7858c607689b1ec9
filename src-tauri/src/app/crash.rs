//! Brings the page back when its process dies. The service holds all the state, so nothing is lost.
//! Tauri does this by itself on Apple's systems, and `src-tauri/mobile/WebViewClient.kt` on Android.

use tauri::WebviewWindow;

#[cfg(target_os = "linux")]
pub(crate) fn recover_from_crashes(window: &WebviewWindow) -> tauri::Result<()> {
    use webkit2gtk::WebViewExt;

    window.with_webview(|webview| {
        webview.inner().connect_web_process_terminated(|page, _| page.reload());
    })
}

#[cfg(windows)]
#[allow(unsafe_code, reason = "WebView2 tells of a crash only through COM")]
pub(crate) fn recover_from_crashes(window: &WebviewWindow) -> tauri::Result<()> {
    use tauri::Manager;
    use webview2_com::Microsoft::Web::WebView2::Win32::{
        COREWEBVIEW2_PROCESS_FAILED_KIND_BROWSER_PROCESS_EXITED as BROWSER_EXITED,
        COREWEBVIEW2_PROCESS_FAILED_KIND_RENDER_PROCESS_EXITED as PAGE_EXITED,
    };
    use webview2_com::ProcessFailedEventHandler;

    let crashed = window.clone();
    window.with_webview(move |webview| {
        let on_failure = ProcessFailedEventHandler::create(Box::new(move |_, failure| {
            let Some(failure) = failure else { return Ok(()) };
            let mut kind = Default::default();
            // SAFETY: `kind` outlives the call, which is on the webview's own thread.
            unsafe { failure.ProcessFailedKind(&mut kind) }?;
            match kind {
                PAGE_EXITED => _ = crashed.reload(),
                // The webview has gone with it.
                BROWSER_EXITED => crashed.app_handle().request_restart(),
                // WebView2 restarts its other processes by itself.
                _ => {}
            }
            Ok(())
        }));
        // SAFETY: this is the webview's own thread, and the token outlives the call.
        let _ = unsafe {
            let page = webview.controller().CoreWebView2();
            page.and_then(|page| page.add_ProcessFailed(&on_failure, &mut 0))
        };
    })
}
