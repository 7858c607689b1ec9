//! Progress bars. They show on a terminal only.

use std::sync::LazyLock;

use indicatif::{MultiProgress, ProgressBar, ProgressFinish, ProgressStyle};

pub(crate) fn bar(task: &str, length: u64) -> ProgressBar {
    static BARS: LazyLock<MultiProgress> = LazyLock::new(MultiProgress::new);
    let style = ProgressStyle::with_template("{prefix} {bar:30} {pos}/{len}, {eta} left  {msg}");
    let bar = BARS.add(ProgressBar::new(length)).with_prefix(task.to_owned());
    bar.with_style(style.expect("the template is valid")).with_finish(ProgressFinish::AndClear)
}
