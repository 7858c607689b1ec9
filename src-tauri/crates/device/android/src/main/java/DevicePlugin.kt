package org.ataxxgame.device

import android.app.Activity
import android.content.Intent
import android.content.res.Configuration
import android.net.Uri
import android.os.Build
import android.provider.Settings
import androidx.appcompat.app.AppCompatActivity
import androidx.lifecycle.Lifecycle
import app.tauri.PermissionState
import app.tauri.annotation.Command
import app.tauri.annotation.InvokeArg
import app.tauri.annotation.Permission
import app.tauri.annotation.PermissionCallback
import app.tauri.annotation.TauriPlugin
import app.tauri.plugin.Channel
import app.tauri.plugin.Invoke
import app.tauri.plugin.JSObject
import app.tauri.plugin.Plugin

private const val LOCAL_NETWORK = "android.permission.ACCESS_LOCAL_NETWORK"
private const val FIRST_SDK_THAT_ASKS = 37

@InvokeArg
class Listener {
    lateinit var reports: Channel
}

@InvokeArg
class Needs {
    var wifi: Boolean = false
    var multicast: Boolean = false
    var screenOn: Boolean = false
    var theme: String = "system"
}

/** Carries out the service's orders, and reports to it. All of it runs on the main thread. */
@TauriPlugin(permissions = [Permission(strings = [LOCAL_NETWORK], alias = LOCAL_NETWORK)])
class DevicePlugin(activity: Activity) : Plugin(activity) {
    private val wifi = Wifi(activity.applicationContext)
    private var frame = frameOf(activity as AppCompatActivity)
    private var needs: Needs? = null
    private var reports: Channel? = null

    @Command
    fun listen(invoke: Invoke) {
        reports = invoke.parseArgs(Listener::class.java).reports
        reportAccess()
        // The player may have left while the app was starting.
        val state = frame.activity.lifecycle.currentState
        report("setInFront", "front", state.isAtLeast(Lifecycle.State.STARTED))
        frame.measure()
        invoke.resolve()
    }

    @Command
    fun provide(invoke: Invoke) {
        val needs = invoke.parseArgs(Needs::class.java)
        this.needs = needs
        frame.provide(needs)
        wifi.provide(needs)
        invoke.resolve()
    }

    @Command
    fun askForNetwork(invoke: Invoke) {
        // At once, so that later orders need not wait for the player.
        invoke.resolve()
        requestPermissionForAlias(LOCAL_NETWORK, invoke, "answered")
    }

    @PermissionCallback
    fun answered(invoke: Invoke) {
        reportAccess()
    }

    @Command
    fun openSettings(invoke: Invoke) {
        val app = Uri.fromParts("package", frame.activity.packageName, null)
        frame.activity.startActivity(Intent(Settings.ACTION_APPLICATION_DETAILS_SETTINGS, app))
        invoke.resolve()
    }

    @Command
    fun vibrate(invoke: Invoke) {
        frame.vibrate(strong = invoke.getArgs().getString("haptic") == "capture")
        invoke.resolve()
    }

    override fun onResume(activity: AppCompatActivity) {
        // A new wallpaper, for one, gives a new activity, and Tauri keeps the old plugin.
        if (activity !== frame.activity) {
            frame = frameOf(activity)
            frame.measure()
            needs?.let(frame::provide)
        }
        reportAccess()
        report("setInFront", "front", true)
    }

    // Not onPause: under a dialog, or beside another app, the game is still in sight.
    override fun onStop(activity: AppCompatActivity) {
        if (!activity.isChangingConfigurations) report("setInFront", "front", false)
    }

    override fun onConfigurationChanged(newConfig: Configuration) {
        frame.scaleText(newConfig.fontScale)
        needs?.let(frame::provide)
    }

    private fun frameOf(activity: AppCompatActivity): Frame =
        Frame(activity) { insets -> report("setInsets", "insets", insets) }

    private fun reportAccess() {
        val asks = Build.VERSION.SDK_INT >= FIRST_SDK_THAT_ASKS
        val access =
            when (if (asks) getPermissionState(LOCAL_NETWORK) else PermissionState.GRANTED) {
                PermissionState.GRANTED -> "allowed"
                PermissionState.PROMPT -> "unasked"
                else -> "refused"
            }
        report("setAccess", "access", access)
    }

    private fun report(type: String, field: String, value: Any) {
        reports?.send(JSObject().put("type", type).put(field, value))
    }
}
