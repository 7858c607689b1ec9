/// The start of some input, short enough to quote in an error.
pub(crate) fn excerpt(text: &str) -> String {
    text.chars().take(24).collect()
}
