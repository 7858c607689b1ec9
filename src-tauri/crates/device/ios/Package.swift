// swift-tools-version:5.3

import PackageDescription

// Tauri's build links the product that is named after the crate.
let package = Package(
  name: "ataxx-device",
  platforms: [.macOS(.v10_13), .iOS(.v13)],
  products: [.library(name: "ataxx-device", type: .static, targets: ["ataxx-device"])],
  dependencies: [.package(name: "Tauri", path: "../.tauri/tauri-api")],
  targets: [.target(name: "ataxx-device", dependencies: [.byName(name: "Tauri")], path: "Sources")]
)
