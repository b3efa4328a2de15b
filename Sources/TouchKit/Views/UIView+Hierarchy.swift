extension UIView {
  /// Adds a view, or moves a subview, to a position counted from the back.
  public func insertSubview(_ view: UIView, at index: Int) { adopt(view) { index.clamped(0, $0.count) } }

  /// Adds a view just in front of a subview.
  public func insertSubview(_ view: UIView, aboveSubview sibling: UIView) {
    adopt(view) { views in views.firstIndex { $0 === sibling }.map { $0 + 1 } ?? views.count }
  }

  /// Adds a view just behind a subview.
  public func insertSubview(_ view: UIView, belowSubview sibling: UIView) {
    adopt(view) { views in views.firstIndex { $0 === sibling } ?? views.count }
  }

  /// Moves a subview in front of the others.
  public func bringSubviewToFront(_ view: UIView) {
    if view.superview === self, subviews.last !== view { adopt(view) { $0.count } }
  }

  /// Moves a subview behind the others.
  public func sendSubviewToBack(_ view: UIView) { if view.superview === self { adopt(view) { _ in 0 } } }

  /// Swaps two subviews.
  public func exchangeSubview(at first: Int, withSubviewAt second: Int) {
    if subviews.indices.contains(first), subviews.indices.contains(second) { subviews.swapAt(first, second) }
  }

  /// Whether this is the given view or lies inside it.
  public func isDescendant(of view: UIView) -> Bool { lineage.contains { $0 === view } }

  /// This view or the first one inside it with a tag.
  public func viewWithTag(_ tag: Int) -> UIView? { firstInSubtree { $0.tag == tag } }

  /// Makes a first responder inside this view resign.
  @discardableResult
  public func endEditing(_ force: Bool) -> Bool {
    guard let responder = engine?.firstResponder as? UIView, responder.isDescendant(of: self) else { return true }
    if responder.resignFirstResponder() { return true }
    if force { engine?.firstResponder = nil }
    return force
  }

  /// The attached recognizers, in the order in which they were added.
  public var gestureRecognizers: [UIGestureRecognizer]? {
    get { recognizers.isEmpty ? nil : recognizers }
    set {
      for old in recognizers where newValue?.contains(old) != true { removeGestureRecognizer(old) }
      for new in newValue ?? [] { addGestureRecognizer(new) }
    }
  }

  /// This view and its ancestors.
  package final var lineage: some Sequence<UIView> { sequence(first: self) { $0.superview } }

  package final func forEachInSubtree(_ visit: (UIView) -> Void) {
    visit(self)
    for view in subviews { view.forEachInSubtree(visit) }
  }

  package final func firstInSubtree(where matches: (UIView) -> Bool) -> UIView? {
    if matches(self) { return self }
    for view in subviews {
      if let found = view.firstInSubtree(where: matches) { return found }
    }
    return nil
  }

  final var viewName: ViewName { ViewName(id: traceID, serial: ticket?.serial ?? 0) }

  /// `position` picks an index among the other subviews.
  final func adopt(_ view: UIView, position: ([UIView]) -> Int) {
    if view.superview === self {
      subviews.removeAll { $0 === view }
      return subviews.insert(view, at: position(subviews))
    }
    guard view !== self, view.subviews.isEmpty || !isDescendant(of: view) else {
      Engine.current?.tracer.report(.misuse, "`\(view.traceID)` cannot be added inside itself, and was left in place.")
      return
    }
    view.willMove(toSuperview: self)
    view.superview?.release(view)
    subviews.insert(view, at: position(subviews))
    view.superview = self
    setNeedsLayout()
    view.refreshSafeArea()
    view.move(to: window)
    view.didMoveToSuperview()
    didAddSubview(view)
  }

  final func leaveSuperview() {
    guard superview != nil else { return }
    willMove(toSuperview: nil)
    superview?.release(self)
    move(to: nil)
    didMoveToSuperview()
  }

  final func attach(_ recognizer: UIGestureRecognizer) {
    guard recognizer.view !== self else { return }
    recognizer.view?.detach(recognizer)
    recognizers.append(recognizer)
    recognizer.view = self
    recognizer.ticket = recognizer.ticket ?? engine?.names.ticket(for: recognizer)
  }

  final func detach(_ recognizer: UIGestureRecognizer) {
    guard recognizer.view === self else { return }
    recognizer.withdraw(because: .moved)
    recognizers.removeAll { $0 === recognizer }
    recognizer.view = nil
  }

  final func subviewsChanged() {
    cachedHitBoxes = nil
    invalidateCaches()
  }

  final func visibilityChanged() {
    invalidateCaches()
    (superview as? UIStackView)?.setNeedsLayout()
  }

  private func release(_ view: UIView) {
    willRemoveSubview(view)
    guard let index = subviews.lastIndex(where: { $0 === view }) else { return }
    subviews.remove(at: index)
    view.superview = nil
    setNeedsLayout()
  }

  private func move(to newWindow: UIWindow?) {
    guard window !== newWindow else { return }
    if let old = engine {
      old.dispatcher.viewLeftWindow(self)
      if old.firstResponder === self { old.firstResponder = nil }
      for recognizer in recognizers { recognizer.withdraw(because: .leftWindow) }
      if !animations.isEmpty { old.animator.cancelAnimations(of: self) }
    }
    window = newWindow
    if let engine {
      ticket = ticket ?? engine.names.ticket(for: self)
      for recognizer in recognizers where recognizer.ticket == nil {
        recognizer.ticket = engine.names.ticket(for: recognizer)
      }
    }
    cachedSnapshot = nil
    for view in subviews { view.move(to: view.superview?.window) }
    controller?.viewMovedToWindow()
    didMoveToWindow()
  }
}
