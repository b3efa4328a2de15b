/// The frames of a view's subviews, packed so that a search can pass over those that are sure to say no.
/// A subview that might have an override gets an endless box, so it is always asked.
@MainActor
final class HitBoxes {
  /// The minimum corner and the negated maximum, so that one comparison tests all four edges. Rounding to `Float`
  /// keeps order, so it can let in a point that is outside but never shut out one that is inside.
  private typealias Box = SIMD4<Float>

  private static let runLength: Int = 16
  private static let stockClasses: [UIView.Type] = [
    UIView.self, UILabel.self, UIImageView.self, UIButton.self, UIControl.self, UIScrollView.self,
    UITableViewCell.self,
  ]

  private let views: [UIView]
  private let boxes: [Box]
  /// The box around each whole run of neighbours.
  private let runs: [Box]

  init(around views: [UIView]) {
    self.views = views
    let boxes: [Box] = views.map(Self.box)
    self.boxes = boxes
    runs = (0..<boxes.count / Self.runLength).map { run in
      boxes[(run * Self.runLength)...].prefix(Self.runLength).reduce(Box(repeating: .infinity), pointwiseMin)
    }
  }

  /// Asks the views that may hold a point, from front to back.
  func firstAnswer(at point: CGPoint, with event: UIEvent?) -> UIView? {
    let (x, y): (Float, Float) = (Float(point.x.native), Float(point.y.native))
    func misses(_ box: Box) -> Bool { any(box .> Box(x, y, -x, -y)) }
    var end: Int = views.count
    while end > 0 {
      if end % Self.runLength == 0, misses(runs[end / Self.runLength - 1]) {
        end -= Self.runLength
        continue
      }
      end -= 1
      guard !misses(boxes[end]), case let view = views[end], !view.pose.placement.isCollapsed else { continue }
      if let found = view.hitTest(view.pose.placement.pointFromSuperview(point), with: event) { return found }
    }
    return nil
  }

  private static func box(around view: UIView) -> Box {
    let kind: UIView.Type = type(of: view)
    guard stockClasses.contains(where: { $0 == kind }), view.fileTraits?.hitRule == nil,
      view.fileTraits?.hitInsets == nil
    else { return Box(repeating: -.infinity) }
    // The margin leaves rounding at the edges to the view itself.
    let frame: CGRect = view.placement.frame.insetBy(dx: -1e-6, dy: -1e-6)
    return Box(Float(frame.minX), Float(frame.minY), Float(-frame.maxX), Float(-frame.maxY))
  }
}
