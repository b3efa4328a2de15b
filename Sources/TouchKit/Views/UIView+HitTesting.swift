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
    guard let recorder = HitRecorder.active else {
      return hitBoxes.firstAnswer(at: point, with: event)
    }
    for view in subviews.reversed() {
      if let found = recorder.ask(view, at: view.placement.pointFromSuperview(point), with: event) { return found }
    }
    return nil
  }

  /// Something that both drawing and hit testing read has changed.
  final func invalidateCaches() {
    invalidateSnapshot()
    invalidateHitBoxes()
  }
}
