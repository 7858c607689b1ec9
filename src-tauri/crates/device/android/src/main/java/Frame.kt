package org.ataxxgame.device

import android.app.UiModeManager
import android.content.res.Configuration
import android.os.Build
import android.view.HapticFeedbackConstants.KEYBOARD_TAP
import android.view.HapticFeedbackConstants.LONG_PRESS
import android.view.RoundedCorner
import android.view.ViewGroup
import android.webkit.WebView
import androidx.activity.OnBackPressedCallback
import androidx.appcompat.app.AppCompatActivity
import androidx.core.view.ViewCompat
import androidx.core.view.WindowCompat
import androidx.core.view.WindowInsetsCompat
import androidx.core.view.WindowInsetsCompat.Type
import app.tauri.plugin.JSObject
import kotlin.math.ceil
import kotlin.math.max

/** It gives false if the page had a sheet to close. */
private const val OFFER_BACK = "dispatchEvent(new Event('back', { cancelable: true }))"

/** What surrounds the page: the system's bars, the keyboard, Back and the screen itself. */
internal class Frame(val activity: AppCompatActivity, onInsets: (JSObject) -> Unit) {
    private val content = activity.findViewById(android.R.id.content) as ViewGroup
    private var theme: String? = null
    private val page: WebView?
        get() = content.getChildAt(0) as? WebView

    init {
        ViewCompat.setOnApplyWindowInsetsListener(content) { _, insets ->
            onInsets(inPagePixels(insets))
            // Some webviews would apply them a second time, and others not at all.
            WindowInsetsCompat.CONSUMED
        }
        val back =
            object : OnBackPressedCallback(true) {
                override fun handleOnBackPressed() = goBack()
            }
        activity.onBackPressedDispatcher.addCallback(activity, back)
    }

    fun measure() = content.requestApplyInsets()

    fun provide(needs: Needs) {
        content.keepScreenOn = needs.screenOn
        if (needs.theme != theme && Build.VERSION.SDK_INT >= Build.VERSION_CODES.S) {
            // The system remembers this, and colours the next launch screen by it.
            activity.getSystemService(UiModeManager::class.java)?.setApplicationNightMode(
                when (needs.theme) {
                    "light" -> UiModeManager.MODE_NIGHT_NO
                    "dark" -> UiModeManager.MODE_NIGHT_YES
                    else -> UiModeManager.MODE_NIGHT_AUTO
                },
            )
        }
        theme = needs.theme

        val mode = content.resources.configuration.uiMode and Configuration.UI_MODE_NIGHT_MASK
        val systemIsLight = mode != Configuration.UI_MODE_NIGHT_YES
        val light = theme == "light" || (theme == "system" && systemIsLight)
        val bars = WindowCompat.getInsetsController(activity.window, content)
        bars.isAppearanceLightStatusBars = light
        // Before that, the navigation bar has a background of its own.
        if (Build.VERSION.SDK_INT >= Build.VERSION_CODES.Q) {
            bars.isAppearanceLightNavigationBars = light
        }
    }

    /** A webview reads the system's font size only when it is made. */
    fun scaleText(scale: Float) {
        page?.settings?.textZoom = (100 * scale).toInt()
    }

    /** It needs no permission, and obeys the system's setting for touch feedback. */
    fun vibrate(strong: Boolean) {
        content.performHapticFeedback(if (strong) LONG_PRESS else KEYBOARD_TAP)
    }

    // The app stays alive behind the home screen, so that coming back takes no time.
    private fun goBack() {
        val page = page ?: return leave()
        page.evaluateJavascript(OFFER_BACK) { unhandled -> if (unhandled != "false") leave() }
    }

    private fun leave() {
        activity.moveTaskToBack(true)
    }

    private fun inPagePixels(insets: WindowInsetsCompat): JSObject {
        val bars = insets.getInsets(Type.systemBars() or Type.displayCutout())
        val pixels = { size: Int -> ceil(size / content.resources.displayMetrics.density).toInt() }
        // The bars usually cover the rounded corners, but the lower one can be switched off.
        return JSObject()
            .put("top", pixels(bars.top))
            .put("right", pixels(bars.right))
            .put("bottom", pixels(max(bars.bottom, bottomCornerRadius(insets) / 2)))
            .put("left", pixels(bars.left))
            .put("keyboard", pixels(insets.getInsets(Type.ime()).bottom))
    }

    private fun bottomCornerRadius(insets: WindowInsetsCompat): Int {
        if (Build.VERSION.SDK_INT < Build.VERSION_CODES.S) return 0
        val corner = insets.toWindowInsets()?.getRoundedCorner(RoundedCorner.POSITION_BOTTOM_LEFT)
        return corner?.radius ?: 0
    }
}
