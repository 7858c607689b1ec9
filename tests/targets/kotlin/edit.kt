package androidx.core.content

import android.content.SharedPreferences

/** Tauri's library uses this extension, which has no Java signature. */
fun SharedPreferences.edit(change: SharedPreferences.Editor.() -> Unit) = edit().also(change).apply()
