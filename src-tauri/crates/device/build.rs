fn main() {
    // The page can call none of the plugin's commands, so there are no permissions to generate.
    tauri_plugin::Builder::new(&[]).android_path("android").ios_path("ios").build();
}
