extension UIView {
  /// Converts a point from this view's coordinates to another's or, for nil, the window's.
  public func convert(_ point: CGPoint, to view: UIView?) -> CGPoint { Self.convert(point, from: self, to: view) }

  /// Converts a point from another view's coordinates or, for nil, the window's to this view's.
  public func convert(_ point: CGPoint, from view: UIView?) -> CGPoint { Self.convert(point, from: view, to: self) }

  /// The box around a rectangle of this view, in another's coordinates or, for nil, the window's.
  public func convert(_ rect: CGRect, to view: UIView?) -> CGRect {
    CGRect(around: rect.corners.map { convert($0, to: view) })
  }

  /// The box around a rectangle of another view or, for nil, the window, in this view's coordinates.
  public func convert(_ rect: CGRect, from view: UIView?) -> CGRect {
    CGRect(around: rect.corners.map { convert($0, from: view) })
  }

  /// Resizes the view to `sizeThatFits`.
  public func sizeToFit() { frame.size = sizeThatFits(bounds.size) }

  package final var placement: Placement { pose.placement }

  private static func convert(_ point: CGPoint, from source: UIView?, to target: UIView?) -> CGPoint {
    if source === target { return point }
    if let target, let source, target.superview === source { return target.placement.pointFromSuperview(point) }
    var result: CGPoint = point
    var view: UIView? = source
    while let current = view, current !== target, let parent = current.superview {
      result = current.placement.pointInSuperview(result)
      view = parent
    }
    guard view !== target, let target else { return result }
    return target.lineage.reversed().dropFirst().reduce(result) { $1.placement.pointFromSuperview($0) }
  }

  /// Every change to an animatable property goes through here.
  final func change(_ edit: (inout Pose) -> Void) {
    var new: Pose = pose
    edit(&new)
    guard new != pose else { return }
    guard new.placement.isFinite, !new.alpha.isNaN, new.cornerRadius.isFinite else {
      return reportNonFinite("geometry")
    }
    Animator.transaction?.capture(self)
    let old: Placement = pose.placement
    pose = new
    invalidateCaches()
    guard new.placement != old else { return }
    if new.placement.bounds != old.bounds { setNeedsLayout() }
    let isResized: Bool = new.placement.bounds.size != old.bounds.size
    if isResized || new.placement.origin != old.origin || new.placement.transform != old.transform {
      refreshSafeArea(force: isResized)
    }
    guard isResized else { return }
    if autoresizesSubviews { for view in subviews { view.autoresize(from: old.bounds.size, to: bounds.size) } }
    sizeChanged()
  }

  final func reportNonFinite(_ what: String) {
    (engine ?? Engine.current)?.tracer.report(
      .misuse, "`\(traceID)` was given \(what) that is not finite, and kept the old. Look for a division by zero.")
  }

  /// Shares the change among the flexible lengths, in proportion to their sizes.
  private func autoresize(from old: CGSize, to new: CGSize) {
    guard !autoresizingMask.isEmpty else { return }
    var rect: CGRect = placement.untransformedFrame
    for axis in Axis.allCases {
      let bits: UInt = autoresizingMask.rawValue >> (axis == .x ? 0 : 3)
      let lengths: [CGFloat] = [rect.origin[axis], rect.size[axis], old[axis] - rect.origin[axis] - rect.size[axis]]
      let flexible: [Int] = (0..<3).filter { bits & (1 << UInt($0)) != 0 }
      let total: CGFloat = flexible.reduce(0) { $0 + abs(lengths[$1]) }
      func share(_ part: Int) -> CGFloat {
        guard flexible.contains(part) else { return 0 }
        return (new[axis] - old[axis]) * (total > 0 ? abs(lengths[part]) / total : 1 / CGFloat(flexible.count))
      }
      rect.origin[axis] += share(0)
      rect.size[axis] = max(0, rect.size[axis] + share(1))
    }
    if transform.isIdentity { frame = rect } else { change { $0.placement.setUntransformedFrame(rect) } }
  }

  /// A scroll view keeps its safe area to itself, as content insets.
  final func refreshSafeArea(force: Bool = false) {
    var insets: UIEdgeInsets = .zero
    if let parent = superview {
      if parent.safeAreaInsets != .zero, !(parent is UIScrollView) {
        let own: CGRect = placement.untransformedFrame
        let safe: CGRect = parent.bounds.inset(by: parent.safeAreaInsets)
        let outer: UIEdgeInsets = parent.safeAreaInsets
        insets = UIEdgeInsets(
          top: (safe.minY - own.minY).clamped(0, outer.top), left: (safe.minX - own.minX).clamped(0, outer.left),
          bottom: (own.maxY - safe.maxY).clamped(0, outer.bottom),
          right: (own.maxX - safe.maxX).clamped(0, outer.right))
      }
    } else if let device = (self as? UIWindow)?.owner?.device {
      insets.top = device.statusBarHeight
    }
    if let extra = controller?.additionalSafeAreaInsets { insets = insets + extra }
    let isChanged: Bool = insets != safeAreaInsets
    guard isChanged || (force && insets != .zero) else { return }
    safeAreaInsets = insets
    for view in subviews { view.refreshSafeArea() }
    guard isChanged else { return }
    setNeedsLayout()
    safeAreaChanged()
    safeAreaInsetsDidChange()
  }
}
