//! A private desktop for one test: a display, a session bus and a home folder.

use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

use tempfile::TempDir;

use crate::Group;

const PATIENCE: Duration = Duration::from_secs(60);

pub async fn eventually(what: &str, mut holds: impl AsyncFnMut() -> bool) {
    let started = Instant::now();
    while !holds().await {
        assert!(started.elapsed() < PATIENCE, "waited in vain for {what}");
        tokio::time::sleep(Duration::from_millis(50)).await;
    }
}

pub struct Desktop {
    _servers: [Group; 2],
    display: String,
    bus: String,
    home: TempDir,
}

impl Desktop {
    #[expect(clippy::new_without_default, reason = "it starts processes")]
    pub fn new() -> Self {
        let home = TempDir::new().unwrap();
        fs::create_dir(home.path().join("data")).unwrap();
        let screen =
            ["-displayfd", "1", "-screen", "0", "1600x1200x24", "-nolisten", "tcp", "-noreset"];
        let (xvfb, display) = Group::serve(Command::new("Xvfb").args(screen));
        let session = ["--session", "--nofork", "--print-address"];
        let (dbus, bus) =
            Group::serve(Command::new("dbus-daemon").args(session).env("HOME", home.path()));
        Self { _servers: [xvfb, dbus], display: format!(":{display}"), bus, home }
    }

    pub fn data_dir(&self) -> PathBuf {
        self.home.path().join("data")
    }

    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        command
            .env("HOME", self.home.path())
            .env("TMPDIR", self.home.path())
            .env("ATAXX_DATA_DIR", self.data_dir())
            .env("DISPLAY", &self.display)
            .env("DBUS_SESSION_BUS_ADDRESS", &self.bus)
            .env("GDK_BACKEND", "x11")
            .env("NO_AT_BRIDGE", "1");
        command
    }

    /// Dropping the group kills it without warning.
    pub fn spawn(&self, command: &mut Command) -> Group {
        Group::spawn(command, "KILL")
    }

    fn xdotool(&self, arguments: &str) -> String {
        let output = self.command("xdotool").args(arguments.split(' ')).output().unwrap();
        String::from_utf8(output.stdout).unwrap().trim().into()
    }

    fn window(&self) -> String {
        self.xdotool("search --sync --onlyvisible --limit 1 --name ^Ataxx$")
    }

    pub fn window_width(&self) -> u32 {
        let geometry = self.xdotool(&format!("getwindowgeometry --shell {}", self.window()));
        geometry.lines().find_map(|line| line.strip_prefix("WIDTH=")).unwrap().parse().unwrap()
    }

    pub fn resize_window(&self, width: u32, height: u32) {
        self.xdotool(&format!("windowsize {} {width} {height}", self.window()));
    }

    pub fn close_window(&self) {
        let mut close = self.command("/usr/bin/python3");
        close.args(["-c", include_str!("close.py"), &self.window()]);
        assert!(close.status().unwrap().success());
    }

    pub fn windows(&self) -> usize {
        self.xdotool("search --onlyvisible --name ^Ataxx$").lines().count()
    }

    /// As a window manager does it. The function that it gives brings the window back.
    pub fn minimise_window(&self) -> impl FnOnce() {
        let window = self.window();
        self.xdotool(&format!("windowunmap --sync {window}"));
        move || _ = self.xdotool(&format!("windowmap --sync {window}"))
    }

    pub fn press_key(&self, key: &str) {
        self.xdotool(&format!("windowfocus --sync {} key {key}", self.window()));
    }

    pub fn click(&self, x: u32, y: u32) {
        self.xdotool(&format!("mousemove --window {} {x} {y} click 1", self.window()));
    }

    /// Types a path into the file dialog, once that is open.
    pub async fn choose_file(&self, path: &Path) {
        let dialog = || self.xdotool("search --onlyvisible --limit 1 --name ^(Open|Save).File$");
        eventually("a file dialog", async || !dialog().is_empty()).await;
        let mut round = 0;
        eventually("the dialog to close", async || {
            // A dialog that is still opening loses keys, so the path is typed again now and then.
            let window = dialog();
            if round % 5 == 0 && !window.is_empty() {
                self.xdotool(&format!("windowfocus --sync {window}"));
                self.xdotool("key ctrl+l ctrl+a");
                self.xdotool(&format!("type {}", path.display()));
            }
            round += 1;
            // It ignores Enter while it is still looking the name up.
            self.xdotool("sleep 0.5 key Return sleep 0.5");
            dialog().is_empty()
        })
        .await;
    }

    /// Drags a file out of another program's window.
    pub async fn drop_on_window(&self, path: &Path) {
        let mut files = self.command("/usr/bin/python3");
        let mut files = self.spawn(files.args(["-c", include_str!("drag.py")]).arg(path));
        let source = self.xdotool("search --sync --onlyvisible --limit 1 --name ^Files$");
        self.xdotool(&format!("mousemove --window {source} 100 100 sleep 0.5 mousedown 1"));
        for (window, y) in
            [(&source, 140), (&source, 180), (&self.window(), 200), (&self.window(), 220)]
        {
            self.xdotool(&format!("mousemove --window {window} 100 {y} sleep 0.5"));
        }
        self.xdotool("mouseup 1");
        eventually("the drag to end", async || files.succeeded()).await;
    }

    pub fn focus_nothing(&self) {
        let root = self.xdotool("search --maxdepth 0 --name .*");
        self.xdotool(&format!("windowfocus --sync {root}"));
    }

    pub fn window_has_focus(&self) -> bool {
        self.xdotool("getwindowfocus") == self.window()
    }
}
