package app.tauri

/** Gradle generates this for Tauri's library. */
object BuildConfig {
    const val DEBUG = false
}
