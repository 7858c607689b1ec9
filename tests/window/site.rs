//! The static site in WebKitGTK.

use std::env;
use std::path::PathBuf;
use std::process::Command;

use ataxx_tests::{Desktop, Group, built, eventually};

use crate::app::App;

/// `ATAXX_SITE`, or else what `scripts/build-web --quick` has written.
fn site() -> PathBuf {
    let quick = || built("ataxx").ancestors().nth(2).unwrap().join("web-tests");
    env::var_os("ATAXX_SITE").map_or_else(quick, PathBuf::from)
}

#[tokio::test]
#[ignore = "needs a display server, WebKitWebDriver and the site: run scripts/test"]
async fn the_site_plays_from_a_sub_path_and_then_offline() {
    let (desktop, site) = (Desktop::new(), site());
    let mut server = Command::new("python3");
    server.args(["-u", "-m", "http.server", "--bind", "127.0.0.1", "0"]);
    let (server, greeting) = Group::serve(server.current_dir(site.parent().unwrap()));
    let port = greeting.split(' ').skip_while(|&word| word != "port").nth(1).unwrap();
    let url = format!("http://127.0.0.1:{port}/{}/", site.file_name().unwrap().display());

    let app = App::visit(&desktop, &url).await;
    app.click_square("a7").await;
    app.click_square("b7").await;
    app.wait_for_text("Your turn").await;
    let is_kept = async || app.run("return !!navigator.serviceWorker.controller").await == true;
    eventually("the service worker", is_kept).await;
    let board = app.board().await;
    assert!(board.iter().filter(|label| !label.ends_with("empty")).count() >= 5);

    drop(server);
    app.reload().await;
    eventually("the same board", async || app.board().await == board).await;
    app.press("Hint").await;
    app.press("Take help").await;
    app.wait_for_text("Try the piece").await;
}
