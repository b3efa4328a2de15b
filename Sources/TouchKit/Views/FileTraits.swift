/// What a scene file can say about a view of any class, in place of a subclass.
@MainActor
package final class FileTraits {
  package var hitRule: HitRule?
  package var hitInsets: UIEdgeInsets?
  /// The class that the view had in the app it came from.
  package var className: String?
  /// Text of a view whose class here shows none.
  package var text: String?
  /// Whether to draw an outline, since the file gave the view no look.
  package var isOutlined: Bool = false
  /// What the file could not tell about the view.
  package var unknowns: [String] = []

  package init() {}
}

/// The usual overrides of `hitTest`. Each acts, and is traced, as a subclass that calls `super` would.
@MainActor
package enum HitRule {
  case passthrough, intercept, overflow
  case forward(() -> UIView?)

  func hitTest(_ view: UIView, at point: CGPoint, with event: UIEvent?) -> UIView? {
    let found: UIView? = view.standardHitTest(point, with: event)
    switch self {
    case .passthrough: return found === view ? nil : found
    case .intercept: return found == nil ? nil : view
    case .overflow: return found ?? (view.hitRefusal == nil ? view.hitSubview(at: point, with: event) : nil)
    case .forward(let target): return found === view ? target() : found
    }
  }
}
