pub(crate) fn bytes(texts: &[&str]) -> Vec<Vec<u8>> {
    texts.iter().map(|text| text.as_bytes().to_vec()).collect()
}

/// For the targets that can open sockets.
pub(crate) fn require_private_network() {
    let devices = std::fs::read_to_string("/proc/self/net/dev").unwrap();
    let mut names = devices.lines().filter_map(|line| line.split_once(':')).map(|it| it.0.trim());
    assert!(names.all(|name| name == "lo"), "run it in a network namespace, as scripts/fuzz does");
}
