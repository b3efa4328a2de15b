/// The end of every responder chain.
public final class UIApplication: UIResponder {
  /// The application of the scene that is running.
  public static var shared: UIApplication { Engine.required.application }

  /// The scene's window.
  public internal(set) weak var keyWindow: UIWindow?

  /// Sends an action to its target. With none, it climbs the chain from the sender, or from the first responder.
  @discardableResult
  public func sendAction(_ action: Selector, to target: Any?, from sender: Any?, for event: UIEvent?) -> Bool {
    if let target { return action.send(to: target as AnyObject, from: sender, event: event) }
    let start: UIResponder? = sender as? UIResponder ?? engine?.firstResponder
    let receiver: AnyObject? = start?.target(forAction: action, withSender: sender).map { $0 as AnyObject }
    if let start { engine?.tracer.emit(.action(view: start.traceID, responder: (receiver as? UIResponder)?.traceID)) }
    return receiver.map { action.send(to: $0, from: sender, event: event) } ?? false
  }

  package override var engine: Engine? { keyWindow?.engine }
  package override var traceID: String { "application" }
}

/// The kinds of device.
public enum UIUserInterfaceIdiom: Sendable { case phone, pad }

/// The screen of the scene that is running.
@MainActor
public struct UIScreen {
  /// The scene's screen.
  public static var main: UIScreen { UIScreen(device: Engine.current?.device ?? Device()) }

  let device: Device

  /// The screen's rectangle, in points.
  public var bounds: CGRect { CGRect(origin: .zero, size: device.size) }
  /// Pixels to a point.
  public var scale: CGFloat { device.scale }
}

/// The device of the scene that is running.
@MainActor
public struct UIDevice {
  /// The scene's device.
  public static var current: UIDevice { UIDevice(userInterfaceIdiom: UIScreen.main.device.idiom) }

  /// Whether it is a phone or a pad.
  public let userInterfaceIdiom: UIUserInterfaceIdiom
}
