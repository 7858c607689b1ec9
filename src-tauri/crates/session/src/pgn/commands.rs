//! The commands that tools put into comments, such as `[%cal Ga1b2]` and `[%clk 0:02:59]`.

use std::time::Duration;

use ataxx_rules::Square;

pub(crate) struct Comment<'a> {
    /// Without the commands.
    pub(crate) text: String,
    /// Each with its brackets.
    pub(crate) commands: Vec<&'a str>,
}

impl<'a> Comment<'a> {
    pub(crate) fn new(mut rest: &'a str) -> Self {
        let (mut words, mut commands) = (Vec::new(), Vec::new());
        while let Some(start) = rest.find("[%")
            && let Some(length) = rest[start..].find(']')
        {
            words.push(rest[..start].trim());
            commands.push(&rest[start..=start + length]);
            rest = &rest[start + length + 1..];
        }
        words.push(rest.trim());
        words.retain(|it| !it.is_empty());
        Self { text: words.join(" "), commands }
    }

    fn arguments(&self, name: &'a str) -> impl Iterator<Item = &'a str> {
        let list = move |it: &&'a str| it.strip_prefix("[%")?.strip_prefix(name)?.strip_suffix(']');
        self.commands.iter().filter_map(list).flat_map(|list| list.split(',').map(str::trim))
    }

    /// Each argument starts with a letter for its colour.
    pub(crate) fn arrows(&self) -> impl Iterator<Item = [Square; 2]> {
        self.arguments("cal").filter_map(|arrow| {
            let (from, to) = arrow.split_at(arrow.rfind(|c: char| c.is_ascii_alphabetic())?);
            Some([from.get(1..)?.parse().ok()?, to.parse().ok()?])
        })
    }

    pub(crate) fn rings(&self) -> impl Iterator<Item = Square> {
        self.arguments("csl").filter_map(|ring| ring.get(1..)?.parse().ok())
    }

    /// What the mover had left.
    pub(crate) fn clock(&self) -> Option<Duration> {
        read_time(self.arguments("clk").next()?)
    }
}

pub(super) fn read_time(text: &str) -> Option<Duration> {
    let add = |sum: f64, part: &str| Some(60.0 * sum + part.parse::<f64>().ok()?);
    let milliseconds = (1000.0 * text.split(':').try_fold(0.0, add)?).round();
    (0.0..=f64::from(u32::MAX))
        .contains(&milliseconds)
        .then(|| Duration::from_millis(milliseconds as u64))
}

pub(super) fn write_time(time: Duration) -> String {
    let [hours, minutes, seconds] = [3600, 60, 1].map(|unit| time.as_secs() / unit);
    format!("{hours}:{:02}:{:02}", minutes % 60, seconds % 60)
}

pub(super) fn clock(left: Duration) -> String {
    format!("[%clk {}.{}]", write_time(left), left.subsec_millis() / 100)
}
