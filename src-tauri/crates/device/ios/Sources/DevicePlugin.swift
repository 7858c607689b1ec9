import Tauri
import UIKit
import WebKit

private struct Listener: Decodable {
  let reports: Channel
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
  private var style = UIUserInterfaceStyle.unspecified {
    // The status bar follows it.
    didSet { manager.viewController?.overrideUserInterfaceStyle = style }
  }

  override func load(webview: WKWebView) {
    manager.viewController?.overrideUserInterfaceStyle = style
    webview.backgroundColor = UIColor(named: "Page")
    // The page keeps clear of the notch by itself.
    webview.scrollView.contentInsetAdjustmentBehavior = .never
  }

  @objc func listen(_ invoke: Invoke) throws {
    let reports = try invoke.parseArgs(Listener.self).reports
    observe(UIApplication.didBecomeActiveNotification) {
      try? reports.send(SetInFront(front: true))
    }
    // Not on resigning active: under an alert, or beside another app, the game is still in sight.
    observe(UIApplication.didEnterBackgroundNotification) {
      // Time to say goodbye to the players nearby, before the process is frozen.
      let goodbye = UIApplication.shared.beginBackgroundTask(expirationHandler: nil)
      try? reports.send(SetInFront(front: false))
      DispatchQueue.main.asyncAfter(deadline: .now() + 2) {
        UIApplication.shared.endBackgroundTask(goodbye)
      }
    }
    invoke.resolve()
  }

  @objc func provide(_ invoke: Invoke) throws {
    let needs = try invoke.parseArgs(Needs.self)
    let styles: [String: UIUserInterfaceStyle] = ["light": .light, "dark": .dark]
    onMain(invoke) {
      UIApplication.shared.isIdleTimerDisabled = needs.screenOn
      self.style = styles[needs.theme] ?? .unspecified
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
