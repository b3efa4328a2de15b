import TouchKit
import TouchReplay
import TouchSupport

/// A function or a closure of the app's that UIKit called because of a touch, with all that ran under it.
struct Handler {
  let entry: Site
  let calls: [Evidence.Call]
  let sites: [Site]
  let writes: [CodeTurn.Write]
  let moves: [CodeTurn.Move]
  let jumps: [Conduct.Jump]
  let reloads: [CodeTurn.Reload]
  let screenChanges: [Stamp]
  /// It ran later, as a completion or a timer that a handler had set going.
  let isAftermath: Bool

  private init(_ entry: Site, calls: [Evidence.Call], isAftermath: Bool, in conduct: Conduct, _ outline: CodeOutline) {
    (self.entry, self.calls, self.isAftermath) = (entry, calls, isAftermath)
    // The steps of a drag mostly run the same statements.
    sites =
      calls.indices.filter { $0 == 0 || calls[$0].call.sites != calls[$0 - 1].call.sites }
      .flatMap { calls[$0].call.sites }.distinct
    writes = conduct.writes.filter { $0.stamp.entry == entry && outline.sets($0.property, at: $0.stamp) }
    moves = conduct.moves.map(\.move).filter {
      $0.stamp?.entry == entry && outline.places($0.stamp) && ($0.from != $0.to || $0.oldTransform != $0.newTransform)
    }
    jumps = conduct.jumps.filter { $0.stamp.entry == entry }
    reloads = conduct.reloads.filter { $0.stamp.entry == entry }
    screenChanges = conduct.screenChanges.filter { $0.entry == entry }
  }

  /// In the order in which they first ran.
  static func all(in story: TouchStory) -> [Handler] {
    guard let outline = story.code?.outline else { return [] }
    var caused: Set<Site> = []
    var found: [(entry: Site, isAftermath: Bool)] = []
    var calls: [Site: [Evidence.Call]] = [:]
    var natures: [Site: (isRoutine: Bool, isOfTouch: Bool)] = [:]
    for run in story.conduct.calls {
      let entry: Site = run.call.entry
      let nature = natures[entry] ?? (Callback.isRoutine(outline[entry].text), Callback.isOfTouch(outline[entry].text))
      natures[entry] = nature
      let isSent: Bool = run.call.occasion != nil && !nature.isRoutine
      let isDirect: Bool = outline.sites[entry].kind != .accessor && (isSent || nature.isOfTouch)
      guard isDirect || outline.sites[entry].parent.map(caused.contains) == true else { continue }
      if calls[entry]?.last?.call.sites != run.call.sites { caused.formUnion(run.call.sites) }
      if calls[entry] == nil { found.append((entry, !isDirect)) }
      calls[entry, default: []].append(run)
    }
    return found.map {
      Handler($0.entry, calls: calls[$0.entry] ?? [], isAftermath: $0.isAftermath, in: story.conduct, outline)
    }
  }

  var count: Int { calls.map { $0.call.counts.first ?? 0 }.reduce(0, +) }
  var changedScreen: Bool {
    !writes.isEmpty || !moves.isEmpty || !jumps.isEmpty || !reloads.isEmpty || !screenChanges.isEmpty
  }

  /// The recognizer whose action it is, and the states in which it ran.
  var recognizer: (id: String, states: [UIGestureRecognizer.State])? {
    var found: (id: String, states: [UIGestureRecognizer.State])?
    for index in calls.indices {
      guard case .recognizer(let id, let state)? = calls[index].call.occasion else { continue }
      if found == nil { found = (id, []) }
      if found?.states.contains(state) == false, found?.id == id { found?.states.append(state) }
    }
    return found
  }
}
