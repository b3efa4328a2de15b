/// Causes that lie in hit testing.
extension Detective {
  var invisibleTarget: Verdict.Cause? {
    guard let hitView, let unseen = hitView.lineage.last(where: { !$0.isShown }) else { return nil }
    let culprit: String =
      story.hit?.steps.last { $0.overrodeHitTest && $0.answer == hitView.view.name }?.view.id ?? unseen.id
    return Verdict.Cause(
      text:
        "\(hitView.id.code) is invisible, since \(unseen.id.code) is \(unseen.view.isHidden ? "hidden" : "transparent"), "
        + "yet an override of `hitTest` on \(culprit.code) answered it.",
      cure: "Start the override with UIKit's guards: `isHidden`, `alpha` and `isUserInteractionEnabled`.",
      evidence: .reported)
  }

  /// Views that a person would see under the finger and expect to answer, which did not get the touch.
  var passedOver: [Verdict.Cause] {
    guard let report = story.hit, let stack = views.first?.visibleStack(at: story.start) else { return [] }
    let reached: Set<Int> = Set(hitView?.lineage.map(\.view.name.serial) ?? [])
    var seen: Set<Int> = []
    var causes: [Verdict.Cause] = []
    for view in stack {
      guard let owner = view.lineage.first(where: wouldAnswer), !reached.contains(owner.view.name.serial),
        seen.insert(owner.view.name.serial).inserted,
        !story.contests.contains(where: { $0.scrollView == owner.id }),
        owner.view.isControl ? hitView?.view.isControl != true : !story.hadEffect,
        let blockage = Blockage(of: owner.covers(story.start) ? owner : view, in: report)
      else { continue }
      causes.append(
        Verdict.Cause(
          text: "\(blockage.target.description) was under the finger, but \(blockage.clause).", cure: blockage.cure,
          evidence: blockage.evidence))
    }
    return causes
  }

  /// For a touch that did nothing: the nearest view that would have answered.
  var nearMiss: Verdict.Cause? {
    guard !story.hadEffect, story.upTime != nil, story.responders.last?.id == "application" else { return nil }
    let wanted: [PlacedView] = views.filter { $0.isShown && (story.isDrag ? canScroll(along: $0) : $0.view.isControl) }
    func gap(_ view: PlacedView) -> CGFloat {
      view.visibleFrame.isNull ? .infinity : view.visibleFrame.distance(to: story.start)
    }
    guard let nearest = wanted.filter({ gap($0) > 0 }).min(by: { gap($0) < gap($1) }),
      gap(nearest) <= (story.isDrag ? 200 : 22)
    else { return nil }
    guard story.isDrag else {
      return Verdict.Cause(
        text: "The point is \(gap(nearest).brief) pt outside \(nearest.id.code).",
        cure: "Grow its area in `point(inside:with:)`.")
    }
    return Verdict.Cause(
      text: "No scroll view saw it: the point is \(gap(nearest).brief) pt outside the nearest, \(nearest.id.code).",
      cure:
        "Let the `hitTest` of \(hitView?.id.code ?? "the view") answer \(nearest.id.code), or move that view's pan here."
    )
  }

  private func wouldAnswer(_ view: PlacedView) -> Bool {
    if story.isDrag {
      return canScroll(along: view)
        || view.view.recognizers.contains { $0.className.contains("Pan") && view.view.scrolling == nil }
    }
    return view.view.isControl || view.view.className.hasSuffix("TableView")
      || view.view.recognizers.contains { $0.className.contains("Tap") || $0.className.contains("Press") }
  }

}
