/// Moves a scroll view along a timed curve.
@MainActor
final class ScrollAnimator: FrameClient {
  private struct Run {
    let from: CGPoint
    let to: CGPoint
    let start: Double
    let isToTop: Bool
    let writer: OffsetWriter
    /// The target was within the edges, so it should be even if they move.
    let endsInRange: Bool
  }

  private weak var view: UIScrollView?
  private weak var clock: Clock?
  private var run: Run?

  init(of view: UIScrollView) { self.view = view }

  var isRunning: Bool { run != nil }
  var target: CGPoint? { run?.to }

  func animate(to target: CGPoint, isToTop: Bool = false, by writer: OffsetWriter = .animation) {
    guard let view, let engine = view.engine, target != view.position else { return }
    run = Run(
      from: view.position, to: target, start: engine.now, isToTop: isToTop, writer: writer,
      endsInRange: view.inRange(target) == target)
    clock = engine.clock
    engine.clock.start(self)
  }

  func stop() {
    run = nil
    clock?.stop(self)
  }

  func step(to time: Double) {
    guard let view, let run else { return stop() }
    let elapsed: Double = time - run.start
    let share: Double = run.isToTop ? exp(-0.0097 * elapsed) : (1 + cos(.pi * min(elapsed / 300, 1))) / 2
    let left: CGPoint = (run.from - run.to) * CGFloat(share)
    guard run.isToTop ? left.length < 0.5 : elapsed >= 300 - 1e-9 else {
      return view.move(to: run.to + left, by: run.writer)
    }
    stop()
    view.move(to: run.endsInRange ? view.inRange(run.to) : run.to, by: run.writer)
    view.report(run.isToTop ? .didScrollToTop : .didEndScrollingAnimation)
    if run.isToTop {
      view.delegate?.scrollViewDidScrollToTop(view)
    } else {
      view.delegate?.scrollViewDidEndScrollingAnimation(view)
    }
  }
}
