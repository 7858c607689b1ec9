//! How the app starts and ends. WebDriver would end with it, so these mostly do without.

use std::fs;
use std::io::read_to_string;
use std::os::unix::fs::symlink;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use ataxx_tests::{Desktop, eventually};
use serde_json::json;

use crate::app::{App, program};

#[tokio::test]
#[ignore = "needs a display server and tauri-driver: run scripts/test"]
async fn a_second_launch_focuses_the_first_window_unless_it_has_another_data_folder() {
    let desktop = Desktop::new();
    let _first = App::launch(&desktop).await;
    let launch_on = |name| {
        let folder = desktop.data_dir().with_file_name(name);
        desktop.spawn(desktop.command(program()).env("ATAXX_DATA_DIR", folder))
    };
    symlink(desktop.data_dir(), desktop.data_dir().with_file_name("same")).unwrap();
    desktop.focus_nothing();
    assert!(!desktop.window_has_focus());
    let mut second = launch_on("same");
    eventually("the second launch to end", async || second.succeeded()).await;
    eventually("the focus", async || desktop.window_has_focus()).await;

    let _other = launch_on("other");
    eventually("a second window", async || desktop.windows() == 2).await;
}

#[tokio::test]
#[ignore = "needs a display server: run scripts/test"]
async fn an_app_that_cannot_start_says_why_and_if_it_can_in_a_dialog() {
    let desktop = Desktop::new();
    let blind = desktop.command(program()).env_remove("DISPLAY").output().unwrap();
    assert_eq!(blind.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&blind.stderr).contains("can't start: there is no display"));

    let file = desktop.data_dir().join("a file");
    fs::write(&file, "").unwrap();
    // The webview then has nowhere to keep its files.
    let mut command = desktop.command(program());
    command.env("ATAXX_DATA_DIR", &file).env("TMPDIR", &file).stderr(Stdio::piped());
    let mut app = desktop.spawn(&mut command);
    eventually("the dialog", async || desktop.windows() == 1).await;
    desktop.press_key("Escape");
    eventually("the end", async || app.leader.try_wait().unwrap().is_some()).await;
    let said = read_to_string(app.leader.stderr.take().unwrap()).unwrap();
    assert!(
        said.contains("Ataxx can't start: Not a directory") && said.contains("a file"),
        "{said}"
    );
    assert_eq!(app.leader.wait().unwrap().code(), Some(1), "{said}");
}

#[tokio::test]
#[ignore = "needs a display server: run scripts/test"]
async fn the_game_goes_on_after_the_pages_process_dies() {
    let desktop = Desktop::new();
    let id = "20260101-000000-000-00000000";
    let (date, human) = ("2026-01-01T00:00:00Z", json!({ "type": "human" }));
    // Red can clone to d4, in the middle of the window.
    let game = json!({
        "version": 1, "id": id, "started": date, "updated": date, "helped": false, "moves": "",
        "start": "x5o/7/2x1x2/7/2x1x2/7/o5x x 0 1", "seats": { "red": human, "blue": human },
    });
    let file = desktop.data_dir().join(format!("games/{id}.json"));
    fs::create_dir(file.parent().unwrap()).unwrap();
    fs::write(&file, game.to_string()).unwrap();
    let moved = || fs::read_to_string(&file).unwrap().contains(r#""moves": "d"#);
    let play = async || {
        desktop.click(200, 375);
        moved()
    };
    let app = desktop.spawn(&mut desktop.command(program()));
    eventually("a move", play).await;

    let is_page = |process: &PathBuf| {
        fs::read_to_string(process.join("comm")).is_ok_and(|name| name.starts_with("WebKitWeb"))
    };
    let page = app.members().find(is_page).unwrap();
    let kill = format!("kill -s KILL {}", page.file_name().unwrap().display());
    assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    eventually("the page to die", async || app.members().all(|process| process != page)).await;
    eventually("the move to be taken back", async || {
        desktop.press_key("ctrl+z");
        !moved()
    })
    .await;
}
