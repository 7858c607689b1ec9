//! Avahi in the place of Apple's Bonjour daemon. `ATAXX_BONJOUR` is `odd`, `even` or `all`: the hosts
//! that get one, and whose players then discover through it.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::{env, fs, thread};

use tempfile::TempDir;

use crate::Group;

/// The daemon insists on a folder in /run that its own user owns, and here there is only root.
const LAUNCH: &str = r#"mount -t tmpfs none /run
    mount --bind "$0/passwd" /etc/passwd
    mount --bind "$0/group" /etc/group
    exec avahi-daemon --no-drop-root --no-chroot --no-rlimits --file "$0/settings""#;

pub(crate) struct Avahi {
    _processes: [Group; 2],
    bus: String,
    files: TempDir,
}

impl Avahi {
    pub(crate) fn is_wanted_on(host: u8) -> bool {
        let parity = if host.is_multiple_of(2) { "even" } else { "odd" };
        env::var("ATAXX_BONJOUR").is_ok_and(|hosts| hosts == "all" || hosts == parity)
    }

    /// `on_host` gives the command that runs a program there.
    pub(crate) fn start(on_host: impl Fn(&str) -> Command, number: u8) -> Self {
        let files = TempDir::new().unwrap();
        let settings = format!("[server]\nhost-name=host{number}\n[publish]\n");
        for (name, text) in [
            ("passwd", "root:x:0:0::/:\navahi:x:0:0::/:\n"),
            ("group", "avahi:x:0:\n"),
            ("settings", &settings),
            ("forbid.c", include_str!("forbid.c")),
            ("records.c", include_str!("records.c")),
        ] {
            fs::write(files.path().join(name), text).unwrap();
        }
        let compile =
            "-shared -fPIC -o bonjour.so forbid.c records.c -lavahi-client -lavahi-common"
                .split(' ');
        assert!(Command::new("cc").args(compile).current_dir(&files).status().unwrap().success());
        let (dbus, bus) =
            Group::serve(on_host("dbus-daemon").args(["--session", "--nofork", "--print-address"]));

        let mut command = on_host("unshare");
        command.args(["--mount", "sh", "-ec", LAUNCH]).arg(files.path());
        command.env("DBUS_SYSTEM_BUS_ADDRESS", &bus).stderr(Stdio::piped());
        let mut daemon = Group::spawn(&mut command, "KILL");
        let log = BufReader::new(daemon.leader.stderr.take().unwrap());
        let (mut log, mut seen) = (log.lines().map_while(Result::ok), String::new());
        while !seen.contains("Server startup complete") {
            seen += &log.next().unwrap_or_else(|| panic!("avahi-daemon ended: {seen}"));
        }
        thread::spawn(move || log.for_each(drop));
        Self { _processes: [daemon, dbus], bus, files }
    }

    pub(crate) fn client(&self, mut command: Command) -> Command {
        command.env("DBUS_SYSTEM_BUS_ADDRESS", &self.bus).env("AVAHI_COMPAT_NOWARN", "1");
        command.env("LD_PRELOAD", self.files.path().join("bonjour.so"));
        command.env("FORBIDDEN", self.files.path().join("forbidden"));
        command
    }

    pub(crate) fn set_forbidden(&self, forbidden: bool) {
        let flag = self.files.path().join("forbidden");
        if forbidden { fs::write(flag, "") } else { fs::remove_file(flag) }.unwrap();
    }
}
