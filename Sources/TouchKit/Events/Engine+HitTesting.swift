extension Engine {
  /// Finding these walks the whole tree, so whoever asks about many points passes them to `target`.
  package var statusBarSpans: [Range<CGFloat>] { dispatcher.statusBar.spans }

  /// Where a touch-down at a point would go. `view` is nil when nothing takes it, or something intercepts it.
  package func target(
    at point: CGPoint, event: UIEvent? = nil, statusBarSpans spans: [Range<CGFloat>]? = nil
  ) -> (view: UIView?, by: HitReport.Interception?) {
    if point.y < device.statusBarHeight, (spans ?? statusBarSpans).contains(where: { $0.contains(point.x) }) {
      return (nil, .statusBar)
    }
    let found: UIView?
    if let recorder = HitRecorder.active {
      found = recorder.ask(window, at: point, with: event)
    } else {
      found = window.hitTest(point, with: event)
    }
    if animator.isRunning, let busy = found?.lineage.first(where: \.isLockedByAnimation) {
      return (nil, .animation(of: busy.traceID))
    }
    return (found, nil)
  }

  /// Searches for a point's view without touching it.
  package func probe(_ point: CGPoint) -> HitReport {
    perform { search(point, event: UIEvent(timestamp: now / 1000, touches: []), isRecorded: true).report() }
  }

  /// The report is a closure so that it is built only for a listener.
  func search(_ point: CGPoint, event: UIEvent, isRecorded: Bool) -> (
    view: UIView?, interception: HitReport.Interception?, report: () -> HitReport
  ) {
    let recorder: HitRecorder? = isRecorded ? HitRecorder() : nil
    HitRecorder.active = recorder
    let (view, interception): (UIView?, HitReport.Interception?) = target(at: point, event: event)
    HitRecorder.active = nil
    func report() -> HitReport {
      HitReport(
        point: point, view: view?.viewName, interception: interception,
        hiddenBy: view?.lineage.first { $0.isHidden || $0.alpha <= 0.01 }?.traceID,
        chain: view?.responderChain.map(\.traceID) ?? [], steps: recorder?.steps ?? [],
        scene: isRecorded ? window.snapshot() : nil)
    }
    return (view, interception, report)
  }
}
