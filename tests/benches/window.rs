//! The app against an empty Tauri window, by turns on one virtual display: the time until a click
//! is taken, and then the memory and the CPU of all their processes.

#![allow(clippy::unwrap_used)]

#[cfg(target_os = "linux")]
fn main() {
    linux::main();
}

#[cfg(not(target_os = "linux"))]
fn main() {}

#[cfg(target_os = "linux")]
mod linux {
    use std::path::Path;
    use std::time::{Duration, Instant};
    use std::{fs, thread};

    use ataxx_tests::{Desktop, Group, built};
    use serde_json::json;

    const LAUNCHES: usize = 15;
    /// By then the sound has gone to sleep.
    const SETTLE: Duration = Duration::from_secs(12);
    const IDLE: Duration = Duration::from_secs(30);
    const GAME: &str = "games/20260101-000000-000-00000000.json";

    /// Red can clone to the middle of the board, where the pointer is.
    fn store_game(data: &Path) {
        let (date, human) = ("2026-01-01T00:00:00Z", json!({ "type": "human" }));
        let game = json!({
            "version": 1, "id": &GAME[6..34], "started": date, "updated": date, "helped": false, "moves": "",
            "start": "x5o/7/2x1x2/7/2x1x2/7/o5x x 0 1", "seats": { "red": human, "blue": human },
        });
        fs::create_dir_all(data.join("games")).unwrap();
        fs::write(data.join(GAME), game.to_string()).unwrap();
        let _ = fs::remove_file(data.join("clicked"));
    }

    fn launch(desktop: &Desktop, program: &Path) -> (Group, Duration) {
        let data = desktop.data_dir();
        store_game(&data);
        let moved =
            || fs::read_to_string(data.join(GAME)).is_ok_and(|it| it.contains(r#""moves": "d"#));
        let clicks = "mousemove 200 375 click --repeat 6000 --delay 5 1".split(' ');
        let _clicking = desktop.spawn(desktop.command("xdotool").args(clicks));
        let (started, processes) = (Instant::now(), desktop.spawn(&mut desktop.command(program)));
        while !moved() && !data.join("clicked").exists() {
            assert!(started.elapsed().as_secs() < 30, "{program:?} takes no click");
            thread::sleep(Duration::from_millis(2));
        }
        (processes, started.elapsed())
    }

    /// In MB, with shared pages counted by their share.
    fn memory(processes: &Group) -> f64 {
        let of = |process: &Path| -> Option<f64> {
            let sums = fs::read_to_string(process.join("smaps_rollup")).ok()?;
            sums.split("Pss:").nth(1)?.split_whitespace().next()?.parse().ok()
        };
        processes.members().filter_map(|process| of(&process)).sum::<f64>() / 1024.0
    }

    fn cpu_time(processes: &Group) -> Duration {
        let threads =
            processes.members().flat_map(|it| fs::read_dir(it.join("task")).unwrap().flatten());
        let of = |thread: &Path| {
            fs::read_to_string(thread.join("schedstat")).ok()?.split(' ').next()?.parse().ok()
        };
        threads.filter_map(|thread| of(&thread.path())).map(Duration::from_nanos).sum()
    }

    pub(super) fn main() {
        let (desktop, programs) =
            (Desktop::new(), [built("examples/empty-window"), built("ataxx-app")]);
        let rounds: Vec<_> =
            (0..=LAUNCHES).map(|_| programs.each_ref().map(|it| launch(&desktop, it).1)).collect();
        let [empty, app] = [0, 1].map(|which| {
            // The first launch fills the caches.
            let mut times: Vec<_> = rounds[1..].iter().map(|round| round[which]).collect();
            times.sort();
            times[LAUNCHES / 2]
        });
        println!("launch: {app:.0?} against {empty:.0?}, {:.2} times", app.div_duration_f64(empty));

        let [empty, app] = programs.map(|program| {
            let (processes, _) = launch(&desktop, &program);
            thread::sleep(SETTLE);
            let before = cpu_time(&processes);
            thread::sleep(IDLE);
            (
                memory(&processes),
                100.0 * cpu_time(&processes).saturating_sub(before).div_duration_f64(IDLE),
            )
        });
        println!(
            "memory: {:.0} MB against {:.0} MB, {:.0} MB more",
            app.0,
            empty.0,
            app.0 - empty.0
        );
        println!("idle CPU: {:.2}% against {:.2}%", app.1, empty.1);
    }
}
