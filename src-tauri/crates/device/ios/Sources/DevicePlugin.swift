import Tauri
import UIKit
import WebKit

private struct Listener: Decodable {
  let reports: Channel
  let folder: String
}

/// iOS has no multicast lock, and uses a Wi-Fi network without internet by itself.
private struct Needs: Decodable {
  let screenOn: Bool
  let theme: String
}

private struct Vibration: Decodable {
  let haptic: String
}

private struct SetInFront: Encodable {
  let type = "setInFront"
  let front: Bool
}

/// Carries out the service's orders, and reports to it. Commands come on a queue of Tauri's.
class DevicePlugin: Plugin {
  private var dataFolder: URL?
  private var style = UIUserInterfaceStyle.unspecified {
    // The status bar follows it.
    didSet { manager.viewController?.overrideUserInterfaceStyle = style }
  }

  override func load(webview: WKWebView) {
    manager.viewController?.overrideUserInterfaceStyle = style
    webview.backgroundColor = UIColor(named: "Page")
    // The page keeps clear of the notch by itself.
    webview.scrollView.contentInsetAdjustmentBehavior = .never
    DispatchQueue.main.async { self.fitWindowToScene() }
  }

  @objc func listen(_ invoke: Invoke) throws {
    let listener = try invoke.parseArgs(Listener.self)
    let reports = listener.reports
    observe(UIApplication.didBecomeActiveNotification) {
      self.fitWindowToScene()
      try? reports.send(SetInFront(front: true))
    }
    // Not on resigning active: under an alert, or beside another app, the game is still in sight.
    observe(UIApplication.didEnterBackgroundNotification) {
      // Time to say goodbye to the players nearby, before the process is frozen.
      let goodbye = UIApplication.shared.beginBackgroundTask(expirationHandler: nil)
      try? reports.send(SetInFront(front: false))
      DispatchQueue.main.asyncAfter(deadline: .now() + 2) {
        self.markSecrets()
        UIApplication.shared.endBackgroundTask(goodbye)
      }
    }
    onMain(invoke) {
      self.dataFolder = URL(fileURLWithPath: listener.folder)
      self.markSecrets()
      // The player may have left while the app was starting.
      try? reports.send(SetInFront(front: UIApplication.shared.applicationState != .background))
    }
  }

  @objc func provide(_ invoke: Invoke) throws {
    let needs = try invoke.parseArgs(Needs.self)
    let styles: [String: UIUserInterfaceStyle] = ["light": .light, "dark": .dark]
    onMain(invoke) {
      UIApplication.shared.isIdleTimerDisabled = needs.screenOn
      self.style = styles[needs.theme] ?? .unspecified
      // The needs change as the app first joins the network, which is when it makes its key.
      self.markSecrets()
    }
  }

  @objc func openSettings(_ invoke: Invoke) {
    onMain(invoke) {
      if let settings = URL(string: UIApplication.openSettingsURLString) {
        UIApplication.shared.open(settings)
      }
    }
  }

  @objc func vibrate(_ invoke: Invoke) throws {
    let strong = try invoke.parseArgs(Vibration.self).haptic == "capture"
    onMain(invoke) {
      UIImpactFeedbackGenerator(style: strong ? .heavy : .light).impactOccurred()
    }
  }

  private func markSecrets() {
    if let folder = dataFolder { keepSecretsOutOfBackups(in: folder) }
  }

  /// Tauri makes the window as large as the screen, which is too large beside another app.
  private func fitWindowToScene() {
    guard let window = manager.viewController?.view.window, let scene = window.windowScene else {
      return
    }
    window.frame = scene.coordinateSpace.bounds
  }

  private func onMain(_ invoke: Invoke, _ work: @escaping () -> Void) {
    DispatchQueue.main.async {
      work()
      invoke.resolve()
    }
  }

  /// For as long as the app runs.
  private func observe(_ name: Notification.Name, _ work: @escaping () -> Void) {
    _ = NotificationCenter.default.addObserver(forName: name, object: nil, queue: .main) { _ in
      work()
    }
  }
}

@_cdecl("init_plugin_device")
public func initPlugin() -> Plugin {
  DevicePlugin()
}
