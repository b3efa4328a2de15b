import Foundation

/// What a condition tested, or a lookup was given. Making one runs none of the scene's code, and keeps no text of a user's.
package enum CodeValue: Codable, Equatable, Sendable {
  case flag(Bool), number(Double), point(CGPoint), path(IndexPath)
  /// A case of one of UIKit's enumerations.
  case option(String)
  case directions(UInt)
  case view(String)
  case absent

  private static let stateNames: [String] = ["possible", "began", "changed", "ended", "cancelled", "failed"]

  package init?<Value>(_ value: Value) {
    // A cast is slow, so the commonest types are known by name.
    if Value.self == Bool.self {
      self = .flag(unsafeBitCast(value, to: Bool.self))
    } else if Value.self == Int.self {
      self = .number(Double(unsafeBitCast(value, to: Int.self)))
    } else if Value.self == CGFloat.self || Value.self == Double.self {
      self = .number(unsafeBitCast(value, to: Double.self))
    } else if Value.self == CGPoint.self {
      self = .point(unsafeBitCast(value, to: CGPoint.self))
    } else if Value.self == UIGestureRecognizer.State.self {
      self = .option(Self.stateNames[unsafeBitCast(value, to: UIGestureRecognizer.State.self).rawValue])
    } else if Value.self != String.self, let known = onSceneThread(value as Any, Self.cast) {
      self = known
    } else {
      return nil
    }
  }

  @MainActor
  private static func cast(_ value: Any) -> CodeValue? {
    switch value {
    case Optional<Any>.none: .absent
    case let view as UIView: .view(view.traceID)
    case let layer as CALayer: layer.view.map { .view($0.traceID) }
    case let flag as Bool: .flag(flag)
    case let number as Int: .number(Double(number))
    case let number as CGFloat: .number(number.native)
    case let number as Double: .number(number)
    case let number as Float: .number(Double(number))
    case let point as CGPoint: .point(point)
    case let path as IndexPath: .path(path)
    case let state as UIGestureRecognizer.State: .option("\(state)")
    case let way as UISwipeGestureRecognizer.Direction: .directions(way.rawValue)
    case let phase as UITouch.Phase: .option("\(phase)")
    default: nil
    }
  }
}
