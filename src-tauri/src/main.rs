#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

fn main() {
    ataxx_app_lib::run();
}
