//! The running app, used through WebDriver as a person would use it.

use std::env;
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::path::PathBuf;
use std::process::Command;
use std::time::Duration;

use ataxx_tests::{Desktop, Group, Host, eventually};
use fantoccini::elements::Element;
use fantoccini::key::Key;
use fantoccini::{Client, ClientBuilder, Locator};
use hyper_util::client::legacy::connect::HttpConnector;
use serde_json::{Map, Value, json};
use tokio::sync::Mutex;

const PATIENCE: Duration = Duration::from_secs(60);

/// One at a time, so that no other launch takes a port between its choice and its use.
static LAUNCHING: Mutex<()> = Mutex::const_new(());

/// `ATAXX_APP`, or else the build beside this test's.
pub(crate) fn program() -> PathBuf {
    env::var_os("ATAXX_APP").map_or_else(|| ataxx_tests::built("ataxx-app"), PathBuf::from)
}

/// Dropping it kills the app.
pub(crate) struct App {
    client: Client,
    processes: Group,
}

impl App {
    pub(crate) async fn launch(desktop: &Desktop) -> Self {
        Self::drive(desktop, desktop.command("tauri-driver")).await
    }

    /// Runs `mount`, in which `$0` is the data folder, where only this app sees its effect.
    pub(crate) async fn launch_after_mounting(desktop: &Desktop, mount: &str) -> Self {
        let mut command = desktop.command("unshare");
        let script = format!(r#"{mount} && exec tauri-driver "$@""#);
        command.args(["--mount", "--map-root-user", "sh", "-c", &script]).arg(desktop.data_dir());
        Self::drive(desktop, command).await
    }

    /// The driver listens inside the host's network, so a relay carries each connection to it.
    pub(crate) async fn launch_on(desktop: &Desktop, host: &Host) -> Self {
        let mut driver = desktop.command("nsenter");
        driver.args(host.entry()).args(["tauri-driver", "--port", "4444", "--native-port", "4445"]);
        let processes = desktop.spawn(&mut driver);
        let listens = |port| host.run("ss -Hltn").contains(port);
        eventually("tauri-driver", async || [":4444", ":4445"].into_iter().all(listens)).await;
        Self::connect(host.relay(4444), processes).await
    }

    /// A page in WebKitGTK's own browser, which is the nearest thing to Safari on Linux.
    pub(crate) async fn visit(desktop: &Desktop, url: &str) -> Self {
        let _launching = LAUNCHING.lock().await;
        let port =
            TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap().local_addr().unwrap().port();
        let processes =
            desktop.spawn(desktop.command("WebKitWebDriver").arg(format!("--port={port}")));
        eventually("WebKitWebDriver", async || {
            TcpStream::connect((Ipv4Addr::LOCALHOST, port)).is_ok()
        })
        .await;
        let driver = format!("http://127.0.0.1:{port}");
        let client = ClientBuilder::new(HttpConnector::new()).connect(&driver).await.unwrap();
        client.goto(url).await.unwrap();
        Self { client, processes }
    }

    /// The same on that host.
    pub(crate) async fn visit_on(desktop: &Desktop, host: &Host, address: &str) -> Self {
        let mut driver = desktop.command("nsenter");
        driver.args(host.entry()).args(["WebKitWebDriver", "--port=4444"]);
        let processes = desktop.spawn(driver.env("no_proxy", "*"));
        eventually("the driver", async || host.run("ss -Hltn").contains(":4444")).await;
        let url = format!("http://127.0.0.1:{}", host.relay(4444));
        let client = ClientBuilder::new(HttpConnector::new()).connect(&url).await.unwrap();
        client.goto(address).await.unwrap();
        Self { client, processes }
    }

    pub(crate) async fn click_square(&self, square: &str) {
        self.click_on(&format!("//*[@data-square='{square}']")).await;
    }

    async fn drive(desktop: &Desktop, mut driver: Command) -> Self {
        let _launching = LAUNCHING.lock().await;
        let listeners = [(); 2].map(|()| TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap());
        let ports = listeners.map(|listener| listener.local_addr().unwrap().port());
        driver.args(["--port", &ports[0].to_string(), "--native-port", &ports[1].to_string()]);
        let processes = desktop.spawn(&mut driver);
        let listens = |&port: &u16| TcpStream::connect((Ipv4Addr::LOCALHOST, port)).is_ok();
        eventually("tauri-driver", async || ports.iter().all(listens)).await;
        Self::connect(ports[0], processes).await
    }

    async fn connect(port: u16, processes: Group) -> Self {
        let options = ("tauri:options".into(), json!({ "application": program() }));
        let mut builder = ClientBuilder::new(HttpConnector::new());
        builder.capabilities(Map::from_iter([options]));
        let url = format!("http://127.0.0.1:{port}");
        let client = tokio::time::timeout(PATIENCE, builder.connect(&url)).await.unwrap().unwrap();
        let app = Self { client, processes };
        app.find("//*[@data-square='a1']").await;
        app
    }

    /// The data folder as the app sees it, with whatever was mounted there.
    pub(crate) fn mounted(&self, desktop: &Desktop) -> PathBuf {
        format!("/proc/{}/root{}", self.processes.leader.id(), desktop.data_dir().display()).into()
    }

    pub(crate) async fn run(&self, script: &str) -> Value {
        self.client.execute(script, Vec::new()).await.unwrap()
    }

    /// The window may be gone before WebDriver has answered, so the caller must see that it has.
    pub(crate) async fn run_to_quit(&self, script: &str) {
        let _ = self.client.execute(script, Vec::new()).await;
    }

    pub(crate) async fn reload(&self) {
        self.client.refresh().await.unwrap();
    }

    pub(crate) async fn page_size(&self) -> (f64, f64) {
        serde_json::from_value(self.run("return [innerWidth, innerHeight]").await).unwrap()
    }

    async fn find(&self, xpath: &str) -> Element {
        let found = self.client.wait().at_most(PATIENCE).for_element(Locator::XPath(xpath)).await;
        found.unwrap_or_else(|error| panic!("{xpath}: {error}"))
    }

    pub(crate) async fn wait_for_text(&self, text: &str) {
        self.find(&format!("//body[contains(., '{text}')]")).await;
    }

    /// A name that a player has chosen is set apart like this.
    pub(crate) async fn wait_for_nearby_game(&self) {
        self.find("//main//b[contains(@class, 'theirs')]").await;
    }

    /// The click before is put a second back in time, so that the two are no double click.
    async fn click_on(&self, xpath: &str) {
        let element = self.find_at_rest(xpath).await;
        self.run("const { release } = window;
            if (release) Object.defineProperty(release, 'timeStamp', { value: release.timeStamp - 1000, configurable: true });
            addEventListener('pointerup', (event) => window.release = event, { capture: true, once: true })").await;
        element.click().await.unwrap();
    }

    /// A sheet that is still sliding in, or out, would take or dodge a click. One look must show
    /// both the element and still sheets, because a sheet may open a while after its click.
    async fn find_at_rest(&self, xpath: &str) -> Element {
        let is_at_rest = format!(
            "return document.evaluate({}, document, null, XPathResult.BOOLEAN_TYPE).booleanValue
                && [...document.querySelectorAll('.sheet')]
                    .every(sheet => !sheet.closest('.leaving') && sheet.getAnimations().length === 0)",
            json!(xpath)
        );
        eventually(xpath, async || self.run(&is_at_rest).await == true).await;
        self.find(xpath).await
    }

    /// Clicks a button or a choice.
    pub(crate) async fn press(&self, name: &str) {
        let xpath = format!(
            "(//button[.='{name}' or text()='{name}' or span/b='{name}' or @aria-label='{name}']\
             [not(@aria-disabled)] | //label[.='{name}'])\
             [not(ancestor::*[@aria-hidden='true'])]"
        );
        self.click_on(&xpath).await;
    }

    /// Clicks the row of the list that offers this.
    pub(crate) async fn press_row(&self, verb: &str) {
        self.click_on(&format!("//li/button[contains(., '{verb}')]")).await;
    }

    pub(crate) async fn click_in_sheet(&self, square: &str) {
        self.click_on(&format!("//*[@role='dialog']//*[@data-square='{square}']")).await;
    }

    pub(crate) async fn type_in(&self, text: &str) {
        self.find_at_rest("//input[@type='text']").await.send_keys(text).await.unwrap();
    }

    pub(crate) async fn slide_up(&self, name: &str, steps: usize) {
        let slider = self.find_at_rest(&format!("//input[@id=//label[.='{name}']/@for]")).await;
        slider.send_keys(&Key::Right.repeat(steps)).await.unwrap();
    }

    /// Each square's label, such as `a7, red`.
    pub(crate) async fn board(&self) -> Vec<String> {
        let labels = "return [...document.querySelectorAll('[data-square]')]
            .map(square => square.getAttribute('aria-label').split(', ', 2).join(', '))";
        serde_json::from_value(self.run(labels).await).unwrap()
    }

    /// The board once it is our turn or the game is over.
    pub(crate) async fn settled_board(&self) -> Vec<String> {
        self.find_at_rest("//*[@data-square]").await;
        eventually("the page to show our turn or the end", async || {
            let (game, board) = (self.game().await, self.board().await);
            let shown: Vec<_> = board.iter().filter_map(|label| label.split(", ").nth(1)).collect();
            let waits = game["targets"] != json!([]) || !game["result"].is_null();
            waits && game["board"]["cells"] == json!(shown)
        })
        .await;
        self.board().await
    }

    /// Plays the greediest move by two clicks. Returns false if the game is over.
    pub(crate) async fn take_the_most_pieces(&self) -> bool {
        self.settled_board().await;
        let before = self.game().await;
        let gain = |target: &&Value| {
            let count = |key: &str| target[key].as_array().unwrap().len();
            2 * count("captures") + count("cloneFrom").min(1)
        };
        let Some(best) = before["targets"].as_array().unwrap().iter().max_by_key(gain) else {
            return false;
        };
        let from = best["cloneFrom"].get(0).unwrap_or(&best["jumpFrom"][0]);
        for square in [from, &best["to"]] {
            self.click_square(square.as_str().unwrap()).await;
        }
        eventually("the move", async || self.game().await["request"] != before["request"]).await;
        true
    }

    pub(crate) async fn game(&self) -> Value {
        let ask = "return __TAURI_INTERNALS__.invoke('request', { request: { type: 'state' } })";
        self.run(ask).await["state"]["game"].take()
    }
}
