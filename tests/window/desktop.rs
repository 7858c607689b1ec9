//! A private desktop for one test: a display, a session bus and a home folder.

use std::ffi::OsStr;
use std::fs;
use std::path::PathBuf;
use std::process::Command;

use ataxx_tests::Group;
use tempfile::TempDir;

pub(crate) struct Desktop {
    _servers: [Group; 2],
    display: String,
    bus: String,
    home: TempDir,
}

impl Desktop {
    pub(crate) fn new() -> Self {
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

    pub(crate) fn data_dir(&self) -> PathBuf {
        self.home.path().join("data")
    }

    pub(crate) fn command(&self, program: impl AsRef<OsStr>) -> Command {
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
    pub(crate) fn spawn(&self, command: &mut Command) -> Group {
        Group::spawn(command, "KILL")
    }

    fn xdotool(&self, arguments: &str) -> String {
        let output = self.command("xdotool").args(arguments.split(' ')).output().unwrap();
        String::from_utf8(output.stdout).unwrap().trim().into()
    }

    fn window(&self) -> String {
        self.xdotool("search --sync --onlyvisible --limit 1 --name ^Ataxx$")
    }

    pub(crate) fn window_width(&self) -> u32 {
        let geometry = self.xdotool(&format!("getwindowgeometry --shell {}", self.window()));
        geometry.lines().find_map(|line| line.strip_prefix("WIDTH=")).unwrap().parse().unwrap()
    }

    pub(crate) fn resize_window(&self, width: u32, height: u32) {
        self.xdotool(&format!("windowsize {} {width} {height}", self.window()));
    }

    pub(crate) fn focus_nothing(&self) {
        let root = self.xdotool("search --maxdepth 0 --name .*");
        self.xdotool(&format!("windowfocus --sync {root}"));
    }

    pub(crate) fn window_has_focus(&self) -> bool {
        self.xdotool("getwindowfocus") == self.window()
    }
}
