fn main() {
    // The page can call none of the plugin's commands, so there are no permissions to generate.
    // Their empty folder is committed: Tauri would make it, and then take that for a change.
    tauri_plugin::Builder::new(&[]).android_path("android").ios_path("ios").build();
}
