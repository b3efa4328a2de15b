import TouchKit
import TouchReplay
import TouchSupport

extension Evidence {
  private static let deepestOrigin: Int = 5

  /// The statements that a statement's values seem to come from, the nearest first: those that declared or last set its
  /// variables, and the call that gave its function's arguments.
  func origins(of site: Site) -> some Sequence<Site> {
    var (seen, latest): (Set<Site>, [Site]) = ([site], [site])
    // Most who ask stop at a near one.
    return sequence(state: 0) { depth -> [Site]? in
      guard depth < Self.deepestOrigin, !latest.isEmpty else { return nil }
      depth += 1
      latest = latest.flatMap { user in self[user].names.distinct.compactMap { source(of: $0, in: user, before: site) }
      }
      .filter { seen.insert($0).inserted }
      return latest
    }.joined()
  }

  /// The `let` or the binding that gave a local variable its value.
  func declaration(of name: String, before user: Site) -> Site? {
    outline.descendants(of: outline.function(around: user)).last {
      $0 < user && self[$0].declares.contains(name) && [.statement, .clause, .loop].contains(self[$0].kind)
        && hasEverRun($0)
    }
  }

  private func source(of name: String, in user: Site, before site: Site) -> Site? {
    let own: CodeSite = self[user]
    guard name != own.variable || own.text.contains("+="), !own.calls.contains(name),
      !CodeOutline.placingNames.contains(name)
    else { return nil }
    let function: Site = outline.function(around: user)
    if let declared = declaration(of: name, before: user) { return declared }
    if self[function].kind == .function, self[function].names.contains(name) {
      return calls.lazy.compactMap { $0.call.callers[function] }.first
    }
    // The statement that made a view says nothing of a value.
    let setters: [Site] = outline.setters(of: name).filter { !self[$0].calls.contains { $0.hasPrefix("UI") } }
    return latest(of: setters, before: ran(user) && self[user].isStatement ? user : site)
  }
}
