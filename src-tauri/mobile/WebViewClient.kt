// The build adds this to wry's WebViewClient. Without it, Android ends the app when the page's process
// dies. A recreated activity gets a new webview.
override fun onRenderProcessGone(
    view: android.webkit.WebView,
    detail: android.webkit.RenderProcessGoneDetail,
): Boolean {
    val activity = view.context as android.app.Activity
    (view.parent as? android.view.ViewGroup)?.removeView(view)
    view.destroy()
    activity.recreate()
    return true
}
