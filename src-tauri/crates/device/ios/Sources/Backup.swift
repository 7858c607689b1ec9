import Foundation

/// All that may leave the phone. With a copy of the key, two phones would be one player.
private let backedUp: Set<String> = [
  "games", "studies", "layouts", "current.json", "options.json", "options-copy.json",
  "progress.json",
]

/// iOS has no list of names, only a mark on a file or a folder that exists.
func keepSecretsOutOfBackups(in folder: URL) {
  var mark = URLResourceValues()
  mark.isExcludedFromBackup = true
  let entries = try? FileManager.default.contentsOfDirectory(
    at: folder, includingPropertiesForKeys: nil)
  for var entry in entries ?? [] where !backedUp.contains(entry.lastPathComponent) {
    try? entry.setResourceValues(mark)
  }
}
