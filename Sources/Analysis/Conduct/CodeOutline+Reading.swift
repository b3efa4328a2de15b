import TouchKit
import TouchReplay
import TouchSupport

/// What can be told of a scene's code without running it. Names are matched by their spelling, since the outline has no types.
extension CodeOutline {
  /// A statement that has one of these sets the place of a view.
  static let placingNames: Set<String> = [
    "frame", "center", "bounds", "position", "transform", "transform3D", "setAffineTransform", "anchorPoint",
    "constant", "isActive", "activate", "deactivate", "priority",
  ]
  /// One that has one of these reads how the fingers have moved.
  static let fingerNames: Set<String> = [
    "location", "previousLocation", "translation", "velocity", "scale", "rotation",
  ]
  private static let deepestCall: Int = 3

  /// The site and those that hold it, innermost first.
  func lineage(of site: Site) -> some Sequence<Site> { sequence(first: site) { [self] in self[$0].parent } }

  /// The function or closure whose own code the site is.
  func body(around site: Site) -> Site { lineage(of: site).first { self[$0].isBody } ?? site }

  /// The same, passing over closures.
  func function(around site: Site) -> Site {
    lineage(of: site).first { self[$0].isBody && self[$0].kind != .closure } ?? body(around: site)
  }

  func statement(around site: Site) -> Site? { lineage(of: site).first { self[$0].isStatement } }

  /// In the order of the source.
  func descendants(of site: Site) -> [Site] {
    var (found, waiting): ([Site], [Site]) = ([], children(of: site).reversed())
    while let next = waiting.popLast() {
      found.append(next)
      waiting += children(of: next).reversed()
    }
    return found
  }

  func all(where matches: (CodeSite) -> Bool) -> [Site] { sites.indices.filter { matches(sites[$0]) } }

  func setters(of variable: String) -> [Site] {
    all { $0.target?.utf8.reversed().starts(with: variable.utf8.reversed()) == true && $0.variable == variable }
  }

  /// The statements and conditions that may call a function.
  func callers(of function: Site) -> [Site] {
    let own: CodeSite = self[function]
    let found: [Site] =
      if own.kind == .accessor {
        all { own.names == ["get"] ? !$0.isBody && $0.names.contains(own.text) : $0.assigns(own.text) }
      } else {
        all { $0.calls.contains(own.baseName == "init" ? own.owner ?? "" : own.baseName) }
      }
    // An override's call of `super` is not a call of itself.
    return found.filter { self[self.function(around: $0)].text != own.text }
  }

  /// The sites of a function, and of those that it seems to call.
  func reach(of function: Site) -> [Site] {
    var found: [Site] = descendants(of: function)
    var seen: Set<Site> = [function]
    var latest: [Site] = found
    for _ in 0..<Self.deepestCall {
      let (called, set) = (Set(latest.flatMap { self[$0].calls }), Set(latest.compactMap { self[$0].variable }))
      let next: [Site] = all {
        $0.kind == .function ? called.contains($0.baseName) : $0.kind == .accessor && set.contains($0.text)
      }
      latest = next.filter { self[$0].text != self[function].text && seen.insert($0).inserted }.flatMap(descendants)
      found += latest
    }
    return found
  }

  /// Whether the statement itself set a view's place, and did not only bring on a layout.
  func places(_ stamp: Stamp?) -> Bool {
    stamp.map { sites[$0.site].names.contains(where: Self.placingNames.contains) } ?? false
  }

  /// Whether the statement names the property that was set, so that UIKit did not set it on its own account.
  func sets(_ property: String, at stamp: Stamp) -> Bool {
    let names: [String] = self[stamp.site].names.map { $0.lowercased() }
    let spellings: [String] =
      switch property {
      case "superview":
        ["addsubview", "insertsubview", "addarrangedsubview", "bringsubviewtofront", "sendsubviewtoback"]
      case "setContentOffset": ["setcontentoffset", "scrolltorow", "scrolltoitem", "scrollrecttovisible"]
      case "view": ["addgesturerecognizer"]
      case "isActive": ["isactive", "activate", "deactivate"]
      case "frame", "transform": Self.placingNames.map { $0.lowercased() }
      default: [property.lowercased(), "set" + property.lowercased()]
      }
    return spellings.contains(where: names.contains)
  }
}

extension CodeSite {
  var isBody: Bool { kind == .function || kind == .accessor || kind == .closure }
  var isStatement: Bool { [.statement, .guard, .if, .switch, .loop, .exit].contains(kind) }
  /// `held` for `held(_:)`.
  var baseName: String { String(text.prefix { $0 != "(" }) }
  /// The last name of what it assigns to.
  var variable: String? { target?.split(separator: ".").last.map(String.init) }

  func assigns(_ name: String) -> Bool { target?.split(separator: ".").contains(name[...]) == true }
}
