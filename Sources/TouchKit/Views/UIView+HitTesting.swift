extension UIView {
  /// Why the view and its subtree take no touches anywhere.
  final var hitRefusal: HitStep.Refusal? {
    if isHidden { return .hidden }
    if !isUserInteractionEnabled { return .interactionDisabled }
    if pose.alpha <= 0.01 { return .transparent }
    return isDisabledControl ? .disabledControl : nil
  }

  final func standardHitTest(_ point: CGPoint, with event: UIEvent?) -> UIView? {
    if let recorder = HitRecorder.active { return recorder.runDefault(of: self, at: point, with: event) }
    guard hitRefusal == nil, self.point(inside: point, with: event) else { return nil }
    return subviews.isEmpty ? self : hitSubview(at: point, with: event) ?? self
  }

  /// Asks the subviews from front to back. The first answer wins.
  final func hitSubview(at point: CGPoint, with event: UIEvent?) -> UIView? {
    let views: [UIView] = subviews
    if let recorder = HitRecorder.active {
      for view in views.reversed() {
        if let found = recorder.ask(view, at: view.placement.pointFromSuperview(point), with: event) { return found }
      }
      return nil
    }
    let boxes: HitBoxes = hitBoxes ?? makeHitBoxes()
    var limit: Int = views.count
    while let index = boxes.lastCandidate(for: point, before: limit) {
      let view: UIView = views[index]
      if !view.pose.placement.isCollapsed,
        let found = view.hitTest(view.pose.placement.pointFromSuperview(point), with: event)
      {
        return found
      }
      limit = index
    }
    return nil
  }

  private func makeHitBoxes() -> HitBoxes {
    let boxes: HitBoxes = HitBoxes(around: subviews)
    hitBoxes = boxes
    return boxes
  }
}

/// The frames of a view's subviews, packed so that a search can pass over those that are sure to say no.
/// A subview that might have an override gets an endless box, so it is always asked.
struct HitBoxes {
  private struct Box {
    var minX: Double = -.infinity, minY: Double = -.infinity, maxX: Double = .infinity, maxY: Double = .infinity
  }

  private let boxes: [Box]

  @MainActor
  init(around views: [UIView]) {
    boxes = views.map { view in
      let kind: UIView.Type = type(of: view)
      guard Self.stockClasses.contains(where: { $0 == kind }), view.fileTraits?.hitRule == nil,
        view.fileTraits?.hitInsets == nil
      else { return Box() }
      // The margin leaves rounding at the edges to the view itself.
      let frame: CGRect = view.placement.frame.insetBy(dx: -1e-6, dy: -1e-6)
      return Box(minX: frame.minX, minY: frame.minY, maxX: frame.maxX, maxY: frame.maxY)
    }
  }

  func lastCandidate(for point: CGPoint, before limit: Int) -> Int? {
    let (x, y): (Double, Double) = (point.x, point.y)
    return boxes[..<limit].lastIndex { y >= $0.minY && y <= $0.maxY && x >= $0.minX && x <= $0.maxX }
  }

  private static let stockClasses: [UIView.Type] = [
    UIView.self, UILabel.self, UIImageView.self, UIButton.self, UIControl.self, UIScrollView.self,
    UITableViewCell.self,
  ]
}
