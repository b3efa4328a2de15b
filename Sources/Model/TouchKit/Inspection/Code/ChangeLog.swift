import Foundation

/// Collects what a scene's code changes in one turn. It holds no view, so that being watched keeps none alive.
@MainActor
struct ChangeLog {
  private struct Moved {
    weak var layer: CALayer?
    let before: Placement
    var former: Stamp?
    var stamp: Stamp?
    var isAnimated: Bool
  }

  private struct Reloaded {
    weak var list: (any List)?
    let stamp: Stamp
    let before: CodeTurn.Reload.Sight
    var touched: [IndexPath] = []
  }

  /// A turn that builds a screen changes far more than any verdict could use.
  private static let mostOfAKind: Int = 100

  private var turn = CodeTurn()
  private var moved: [Moved] = []
  private var reloaded: [Reloaded] = []
  private var parked: [(view: Weak<UIScrollView>, offset: CGPoint, stamp: Stamp)] = []
  /// The views whose constraints have been changed, which layout will move later in the turn.
  private var constrained: [(view: Weak<UIView>, stamp: Stamp)] = []

  /// Whether it can be merged with the next turn's, and lose nothing that matters.
  var isRoutine: Bool { reloaded.isEmpty && parked.isEmpty && turn.retargets.isEmpty }

  mutating func add(writeOf property: String, on subject: @autoclosure () -> String?, at stamp: Stamp) {
    guard turn.writes.count < Self.mostOfAKind, let subject = subject(),
      !turn.writes.contains(where: { $0.stamp.site == stamp.site && $0.subject == subject && $0.property == property })
    else { return }
    turn.writes.append(CodeTurn.Write(subject: subject, property: property, stamp: stamp))
  }

  mutating func add(heldTimer starter: Stamp) { turn.heldTimers.append(starter) }

  mutating func add(_ retarget: CodeTurn.Retarget) { turn.retargets.append(retarget) }

  mutating func add(constraintOn view: UIView, at stamp: Stamp) {
    if constrained.count < Self.mostOfAKind { constrained.append((Weak(view), stamp)) }
  }

  func constraintWriter(of view: UIView?) -> Stamp? {
    view == nil ? nil : constrained.last { $0.view.object === view }?.stamp
  }

  mutating func add(moveOf layer: CALayer, from old: Placement, at stamp: Stamp?, former: Stamp?, isAnimated: Bool) {
    if let index = moved.firstIndex(where: { $0.layer === layer }) {
      if let earlier = moved[index].stamp, earlier.site != stamp?.site { moved[index].former = earlier }
      (moved[index].stamp, moved[index].isAnimated) = (stamp, isAnimated)
    } else if moved.count < Self.mostOfAKind {
      moved.append(Moved(layer: layer, before: old, former: former, stamp: stamp, isAnimated: isAnimated))
    }
  }

  mutating func add(reloadOf list: any List, at stamp: Stamp) {
    guard reloaded.count < Self.mostOfAKind, !reloaded.contains(where: { $0.list === list }) else { return }
    reloaded.append(Reloaded(list: list, stamp: stamp, before: list.sight))
  }

  mutating func add(_ update: ListUpdate, of list: any List) {
    guard let index = reloaded.firstIndex(where: { $0.list === list }) else { return }
    let paths: Set<IndexPath> = update.deleted.union(update.reloaded).union(update.reconfigured).union(
      update.moved.keys)
    reloaded[index].touched += paths.sorted().prefix(Self.mostOfAKind)
  }

  mutating func add(offset: CGPoint, of view: UIScrollView, at stamp: Stamp) {
    parked.removeAll { $0.view.object === view }
    if parked.count < Self.mostOfAKind { parked.append((Weak(view), offset, stamp)) }
  }

  mutating func close() -> CodeTurn {
    defer { self = ChangeLog() }
    turn.moves = moved.compactMap { moved in
      guard let layer = moved.layer, let parent = layer.parentLink.owner, layer.joinedTurn != nil,
        let view = layer.nearestView
      else { return nil }
      let after: Placement = layer.values.placement
      let isTransformed: Bool = after.transform != moved.before.transform
      let (from, to): (CGRect, CGRect) = parent.onScreen(moved.before.frame, after.frame)
      return CodeTurn.Move(
        view: view.traceID, isLayer: layer.view == nil, from: from, to: to,
        oldTransform: isTransformed ? moved.before.transform : nil, newTransform: isTransformed ? after.transform : nil,
        isAnimated: moved.isAnimated,
        isConstrained: layer.view?.isPlacedByFrame == false, stamp: moved.stamp,
        former: moved.former)
    }
    turn.reloads = reloaded.compactMap { reloaded in
      reloaded.list.map {
        CodeTurn.Reload(
          list: $0.traceID, stamp: reloaded.stamp, before: reloaded.before, after: $0.sight, touched: reloaded.touched)
      }
    }
    turn.parkings = parked.compactMap { view, offset, stamp in
      guard let view = view.object, !view.isDragging, !view.isDecelerating,
        view.glider.isRunning || view.position == offset
      else { return nil }
      return CodeTurn.Parking(
        view: view.traceID, stamp: stamp, offset: offset, reachable: view.inRange(offset),
        start: CGPoint { CGFloat(view.range($0).low) })
    }
    return turn
  }
}

extension CALayer {
  /// Where nothing is turned or scaled, one point's way to the screen serves for all eight corners.
  fileprivate func onScreen(_ one: CGRect, _ other: CGRect) -> (CGRect, CGRect) {
    guard isUpright else { return (Self.convert(one, from: self, to: nil), Self.convert(other, from: self, to: nil)) }
    let corner: CGPoint = Self.convert(.zero as CGPoint, from: self, to: nil)
    return (one.offsetBy(dx: corner.x, dy: corner.y), other.offsetBy(dx: corner.x, dy: corner.y))
  }

  private var isUpright: Bool {
    values.placement.transform == .identity && values.sublayerMap == nil && parent?.isUpright != false
  }
}

extension List {
  fileprivate var sight: CodeTurn.Reload.Sight {
    let bounds: CGRect = placement.bounds
    let cells: [CodeTurn.Reload.Sight.Cell] = childViews.compactMap { view in
      guard let path = (view as? any ListCell)?.path, !view.isInvisible, view.placement.frame.intersects(bounds) else {
        return nil
      }
      return CodeTurn.Reload.Sight.Cell(
        path: path, text: view.firstInSubtree { $0.look.facts.text != nil }?.look.facts.text,
        place: view.placement.frame.origin - bounds.origin)
    }
    return CodeTurn.Reload.Sight(
      cells: cells.sorted { $0.path < $1.path }, count: shownCounts?.reduce(0, +) ?? 0, offset: bounds.origin,
      contentSize: contentSize, isAtStart: bounds.minY <= 1 - edgeInsets.top && bounds.minX <= 1 - edgeInsets.left)
  }
}
