//! The real window, through tauri-driver. These need Linux tools that `scripts/test` installs, so
//! plain `cargo test` leaves them out.

#![cfg(test)]
#![cfg(target_os = "linux")]

mod app;
mod process;
mod site;

use std::fs;

use app::App;
use ataxx_tests::{Desktop, Lan, Terminal, built, eventually};
use serde_json::{Value, json};

#[tokio::test]
#[ignore = "needs a display server and tauri-driver: run scripts/test"]
async fn a_whole_game_is_played_to_the_end_card() {
    let desktop = Desktop::new();
    let app = App::launch(&desktop).await;
    let (width, height) = app.page_size().await;
    assert!(height > 1.5 * width, "not shaped like a phone: {width}×{height}");
    app.wait_for_text("Tap a square next to a red piece").await;

    let mut moves = 0;
    while app.take_the_most_pieces().await {
        moves += 1;
    }
    app.wait_for_text("Rematch").await;
    let board = app.board().await;
    let count = |side| board.iter().filter(|label| label.ends_with(side)).count();
    let (red, blue) = (count("red"), count("blue"));
    app.wait_for_text(&format!("{}–{}", red.max(blue), red.min(blue))).await;
    assert!(moves >= 2);
}

#[tokio::test]
#[ignore = "needs a display server and tauri-driver: run scripts/test"]
async fn the_game_and_the_choices_outlive_a_kill() {
    let desktop = Desktop::new();
    let app = App::launch(&desktop).await;
    app.press("New game").await;
    for control in ["More", "More Width", "More Height", "More Height", "Random", "Done"] {
        app.press(control).await;
    }
    app.slide_up("Level", 3).await;
    app.press("Start").await;
    app.wait_for_text("Level 5").await;
    for _ in 0..3 {
        assert!(app.take_the_most_pieces().await);
    }
    let board = app.settled_board().await;
    assert_eq!(board.len(), 8 * 9);
    assert!(board.iter().any(|label| label.ends_with("barrier")));
    drop(app);

    let app = App::launch(&desktop).await;
    assert_eq!(app.settled_board().await, board);
    assert!(app.take_the_most_pieces().await);
    app.press("New game").await;
    for choice in ["8×9", "5 of 12", "16% barriers"] {
        app.wait_for_text(choice).await;
    }
    let stored: Value =
        serde_json::from_slice(&fs::read(desktop.data_dir().join("options.json")).unwrap())
            .unwrap();
    assert_eq!((&stored["version"], &stored["setup"]["level"]), (&json!(1), &json!(5)));
}

#[tokio::test]
#[ignore = "needs a display server and tauri-driver: run scripts/test"]
async fn a_zeroed_options_store_is_kept_and_recovered() {
    let desktop = Desktop::new();
    let app = App::launch(&desktop).await;
    let normal = desktop.window_width();
    app.press("Menu").await;
    app.press("Settings").await;
    app.press("Large").await;
    eventually("a larger window", async || desktop.window_width() == normal * 5 / 4).await;
    drop(app);

    fs::write(desktop.data_dir().join("options.json"), [0; 300]).unwrap();
    let app = App::launch(&desktop).await;
    app.wait_for_text("Some saved data was damaged").await;
    assert_eq!(fs::read(desktop.data_dir().join("options.json.damaged-1")).unwrap(), [0; 300]);
    assert_eq!(desktop.window_width(), normal * 5 / 4);
    assert_eq!(app.page_size().await.0, f64::from(normal), "the page is zoomed with the window");
}

#[tokio::test]
#[ignore = "needs a display server, tauri-driver and the right to mount: run scripts/test"]
async fn a_read_only_or_full_mount_still_gives_a_game_and_one_message() {
    for (mount, message) in [
        (r#"mount -t tmpfs -o ro none "$0""#, "the data folder is read-only"),
        (r#"mount -t tmpfs -o size=4k none "$0" && echo >"$0/filler""#, "the storage is full"),
    ] {
        let desktop = Desktop::new();
        let app = App::launch_after_mounting(&desktop, mount).await;
        assert!(app.take_the_most_pieces().await);
        assert!(app.take_the_most_pieces().await);
        app.wait_for_text(message).await;
        assert_eq!(app.run("return document.querySelectorAll('[role=alert]').length").await, 1);
    }
}

#[tokio::test]
#[ignore = "needs a display server, tauri-driver and the right to mount: run scripts/test"]
async fn on_a_full_mount_closing_asks_until_the_moves_are_saved() {
    let desktop = Desktop::new();
    let full = r#"mount -t tmpfs -o size=64k none "$0" && head -c 64k /dev/zero >"$0/filler""#;
    for is_freed in [true, false] {
        let app = App::launch_after_mounting(&desktop, full).await;
        assert!(app.take_the_most_pieces().await);
        desktop.close_window();
        app.wait_for_text("moves or results are not saved, because the storage is full").await;
        if is_freed {
            app.press("Stay").await;
            let folder = app.mounted(&desktop);
            std::fs::remove_file(folder.join("filler")).unwrap();
            eventually("the save", async || folder.join("current.json").exists()).await;
            desktop.close_window();
        } else {
            app.run_to_quit("document.querySelector('.top .primary').click()").await;
        }
        eventually("the window to close", async || desktop.windows() == 0).await;
    }
}

#[tokio::test]
#[ignore = "needs a display server and tauri-driver: run scripts/test"]
async fn the_clock_waits_while_the_window_is_minimised_but_not_while_it_is_covered() {
    let desktop = Desktop::new();
    let app = App::launch(&desktop).await;
    app.press("New game").await;
    app.press("More").await;
    app.slide_up("Clock", 11).await;
    app.press("Start").await;
    for _ in 0..2 {
        assert!(app.take_the_most_pieces().await);
    }
    let runs = async || !app.game().await["clock"]["running"].is_null();
    let cover = "Object.defineProperty(document, 'hidden', { value: true });
        document.dispatchEvent(new Event('visibilitychange'))";
    app.run(cover).await;
    app.settled_board().await;
    assert!(runs().await);

    let restore = desktop.minimise_window();
    eventually("the clock to stop", async || !runs().await).await;
    restore();
    eventually("the clock to run", runs).await;
}

#[tokio::test]
#[ignore = "needs a display server and tauri-driver: run scripts/test"]
async fn a_request_that_is_slow_on_its_way_is_not_overtaken() {
    let desktop = Desktop::new();
    let app = App::launch(&desktop).await;
    app.press("Menu").await;
    app.press("Settings").await;
    let choose_twice = "const carry = fetch;
        window.arrived = [];
        window.fetch = async (url, call) => {
            const [theme] = String(call.body).match(/light|dark/) ?? [];
            if (theme === 'light') await new Promise((done) => setTimeout(done, 300));
            const answer = await carry(url, call);
            if (theme) arrived.push(theme);
            return answer;
        };
        for (const name of ['Light', 'Dark']) {
            [...document.querySelectorAll('label')].find((it) => it.textContent === name).click();
        }";
    app.run(choose_twice).await;
    eventually("both requests", async || app.run("return arrived.length").await == 2).await;
    assert_eq!(app.run("return arrived").await, json!(["light", "dark"]));
}

#[tokio::test]
#[ignore = "needs a display server and tauri-driver: run scripts/test"]
async fn a_reload_or_a_resize_keeps_the_game_in_view() {
    let desktop = Desktop::new();
    let app = App::launch(&desktop).await;
    assert!(app.take_the_most_pieces().await);
    let board = app.settled_board().await;
    desktop.resize_window(800, 360);
    eventually("the new size", async || app.page_size().await == (800.0, 360.0)).await;
    app.reload().await;
    assert_eq!(app.settled_board().await, board);
    let in_view = "const box = document.querySelector('.board').getBoundingClientRect();
        return box.top >= 0 && box.bottom <= innerHeight && box.height > 0.9 * innerHeight";
    assert_eq!(app.run(in_view).await, true);
    assert!(app.take_the_most_pieces().await);
    assert_ne!(app.settled_board().await, board);
}

#[tokio::test]
#[ignore = "needs a display server and tauri-driver: run scripts/test"]
async fn the_page_can_run_no_inline_script_and_call_no_plugin() {
    let desktop = Desktop::new();
    let app = App::launch(&desktop).await;
    let inject = "const script = document.createElement('script');
        script.textContent = 'window.injected = true';
        document.head.append(script);
        return window.injected === true";
    assert_eq!(app.run(inject).await, false);
    for command in [
        "plugin:store|load",
        "plugin:window|set_title",
        "plugin:fs|read_file",
        "plugin:dialog|open",
    ] {
        let call = format!("return __TAURI_INTERNALS__.invoke('{command}', {{}}).catch(String)");
        let answer = app.run(&call).await.to_string();
        assert!(answer.contains("not allowed"), "{answer}");
    }
}

#[tokio::test]
#[ignore = "needs a display server, tauri-driver and network namespaces: run scripts/test"]
async fn two_windows_on_a_lan_find_each_other_and_play_through_a_kill() {
    let lan = Lan::new();
    let (hosts, desktops) = ([lan.host(1), lan.host(2)], [Desktop::new(), Desktop::new()]);
    let red = App::launch_on(&desktops[0], &hosts[0]).await;
    let blue = App::launch_on(&desktops[1], &hosts[1]).await;
    for control in ["New game", "5×5", "Start"] {
        red.press(control).await;
    }
    red.press("Nearby").await;
    blue.press("Nearby").await;
    red.press_row("Invite").await;
    blue.wait_for_text("wants to play").await;
    blue.press("Accept").await;
    for app in [&red, &blue] {
        app.wait_for_nearby_game().await;
        assert!(app.take_the_most_pieces().await);
    }

    drop(blue);
    red.wait_for_text("Reconnecting").await;
    assert!(red.take_the_most_pieces().await);
    let blue = App::launch_on(&desktops[1], &hosts[1]).await;
    let play_out = async |app: &App| while app.take_the_most_pieces().await {};
    tokio::join!(play_out(&red), play_out(&blue));
    for app in [&red, &blue] {
        app.wait_for_text("Rematch").await;
    }
    let board = red.board().await;
    assert_eq!((board.len(), &board), (25, &blue.board().await));
}

#[tokio::test]
#[ignore = "needs a display server and WebKitGTK's driver: run scripts/test"]
async fn a_guest_on_a_lan_plays_the_terminal_in_webkit_through_a_kill() {
    let (lan, desktop) = (Lan::new(), Desktop::new());
    let (host, phone) = (lan.host(1), lan.host(2));
    let start = || Terminal::start(host.command(built("ataxx")).args(["host", "--guest"]));
    let mut terminal = start();
    let screen = terminal.wait_for("q quits");
    let guest = App::visit_on(&desktop, &phone, screen.lines().next().unwrap().trim()).await;
    guest.type_in("Bob").await;
    guest.press("Ask to play").await;
    terminal.wait_for("Bob");
    terminal.type_in("yes\r");
    terminal.wait_for("Arrows");
    terminal.type_in("g2\r");
    guest.wait_for_text("next to a blue piece").await;

    terminal.signal("KILL");
    guest.wait_for_text("Reconnecting").await;
    guest.click_square("a2").await;
    let mut terminal = start();
    terminal.wait_for("Last move: a2");
    guest.reload().await;
    terminal.type_in("g3\r");
    eventually("the move", async || guest.board().await.contains(&"g3, red".into())).await;
}

#[tokio::test]
#[ignore = "needs a display server and tauri-driver: run scripts/test"]
async fn games_go_out_and_come_in_through_the_systems_dialogs() {
    let desktop = Desktop::new();
    let (app, file) = (App::launch(&desktop).await, desktop.data_dir().join("mine.pgn"));
    assert!(app.take_the_most_pieces().await);
    for control in ["Menu", "My games", "Export all", "Copy"] {
        app.press(control).await;
    }
    app.wait_for_text("Copied").await;
    app.press("Save as file").await;
    desktop.choose_file(&file).await;
    app.wait_for_text("Saved").await;
    let mine = fs::read_to_string(&file).unwrap();
    assert!(mine.contains("[White \"Level 2\"]") && mine.contains("\n1. "), "{mine}");

    fs::write(&file, format!("{mine}[Black \"Zoë\"]\n1. g2 a2 2. a7c5 1-0")).unwrap();
    for control in ["Close", "Import", "Choose a file"] {
        app.press(control).await;
    }
    desktop.choose_file(&file).await;
    app.wait_for_text("1 game added1 game already here").await;
    app.press("My games").await;
    app.press_row("Zoë").await;
    for control in ["Previous move", "Play from here"] {
        app.press(control).await;
    }
    let board = app.settled_board().await;
    assert!(
        ["a7, red", "g2, red", "a2, blue"].iter().all(|label| board.contains(&label.to_string()))
    );
}

#[tokio::test]
#[ignore = "needs a display server and tauri-driver: run scripts/test"]
async fn a_dropped_position_is_edited_saved_and_played() {
    let desktop = Desktop::new();
    let (app, file) = (App::launch(&desktop).await, desktop.data_dir().join("a board.fen"));
    fs::write(&file, "x3o/5/2-2/5/o3x x\r\n").unwrap();
    desktop.drop_on_window(&file).await;
    app.wait_for_text("Mirror").await;
    app.click_in_sheet("b4").await;
    app.press("Save").await;
    app.type_in("Quincunx").await;
    app.press("Save").await;
    app.wait_for_text("Saved as Quincunx").await;
    for control in ["Play", "Start"] {
        app.press(control).await;
    }
    let board = app.settled_board().await;
    assert_eq!(
        (board.len(), board.iter().filter(|label| label.ends_with("barrier")).count()),
        (25, 5)
    );
    drop(app);

    let app = App::launch(&desktop).await;
    app.press("New game").await;
    app.wait_for_text("Quincunx").await;
}
