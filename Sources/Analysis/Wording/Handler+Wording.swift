import TouchKit
import TouchReplay
import TouchSupport

extension Handler {
  private static let mostEffects: Int = 3

  /// What ran, how often, and what it changed.
  func sentence(in outline: CodeOutline) -> String {
    let all: [String] = effects(in: outline)
    let shown: [String] = all.prefix(Self.mostEffects) + (all.count > Self.mostEffects ? ["more"] : [])
    let who: String = outline.quote(entry) + (isAftermath ? " then ran" : " ran") + (count > 1 ? " " + count.times : "")
    return who.capitalizedFirst + (all.isEmpty ? "." : (shown.count == 1 ? ", and " : ": it ") + shown.listed + ".")
  }

  func hasEffects(in outline: CodeOutline) -> Bool { !effects(in: outline).isEmpty }

  func json(in outline: CodeOutline) -> JSON {
    let statements: [Site] = sites.filter {
      outline[$0].isStatement && ($0 < outline.appCount || entry >= outline.appCount)
    }
    return [
      "function": JSON(outline[entry].kind == .closure ? nil : outline[entry].text),
      "at": JSON(outline.place(of: entry)),
      "times": JSON(count), "states": recognizer.map { JSON($0.states.map { "\($0)" }) },
      "lines": JSON(statements.map(outline.place).distinct),
    ]
  }

  /// A library's statements count as the app's call into it. Where UIKit called the library itself, only what moved is told.
  private func effects(in outline: CodeOutline) -> [String] {
    func cite(_ stamp: Stamp?) -> String {
      stamp.map { outline.place(of: $0.appSite ?? $0.site) }.flatMap {
        $0 == outline.place(of: entry) ? nil : " at \($0)"
      } ?? ""
    }
    let moved: [String] = moves.map(\.mover).distinct.map { mover in
      let own: [CodeTurn.Move] = moves.filter { $0.mover == mover }
      return own.words + cite(own[own.count / 2].stamp)
    }
    let offsets: [String] = jumps.map(\.view).distinct.compactMap { view in
      jumps.last { $0.view == view }.map { "set the offset of \(view.code) to \($0.to.rough)\(cite($0.stamp))" }
    }
    var told: Set<Site> = Set(
      moves.compactMap { $0.stamp?.appSite ?? $0.stamp?.site }.distinct
        + jumps.map { $0.stamp.appSite ?? $0.stamp.site })
    var seen: Set<String> = []
    let set: [String] = writes.filter { write in
      let site: Site = write.stamp.appSite ?? write.stamp.site
      return site < outline.appCount && told.insert(site).inserted && seen.insert(write.words).inserted
    }.map {
      $0.words + cite($0.stamp)
    }
    let reloaded: [String] = reloads.map { "updated \($0.list.code)\(cite($0.stamp))" }.distinct
    let variables: [String] = sites.filter {
      $0 < outline.appCount && !told.contains($0) && !CodeOutline.placingNames.contains(where: outline[$0].assigns)
    }
    .compactMap { site in
      guard let target = outline[site].target, seen.insert(target).inserted else { return nil }
      let written: String = outline[site].leftSide ?? target
      return "set \(written.code)" + (outline[site].line == outline[entry].line ? "" : " at " + outline.place(of: site))
    }
    let screens: [String] = screenChanges.prefix(1).map { "changed the screen" + cite($0) }
    return screens + moved + offsets + reloaded + set + variables
  }
}

extension CodeSite {
  /// What it assigns to, as it is written.
  fileprivate var leftSide: String? {
    let words: [Substring] = text.split(separator: " ")
    let sign: Int? = words.dropFirst().firstIndex { ["=", "+=", "-=", "*=", "/="].contains($0) }
    return sign.map { words[..<$0].joined(separator: " ") }
  }
}

extension CodeTurn.Write {
  fileprivate var words: String {
    switch property {
    case "superview": "added or reordered \(subject.code)"
    case "removeFromSuperview": "removed \(subject.code)"
    case "setContentOffset": "set \(subject.code) scrolling"
    case "view": "attached \(subject.code)"
    case "constant", "isActive", "priority": "changed a constraint of \(subject.code)"
    default: "set the \(property.code) of \(subject.code)"
    }
  }
}

extension CodeTurn.Move {
  fileprivate struct Mover: Hashable { let view: String, isLayer: Bool }

  fileprivate var mover: Mover { Mover(view: view, isLayer: isLayer) }
  fileprivate var subject: String { (isLayer ? "a layer of " : "") + view.code }
}

extension [CodeTurn.Move] {
  /// What some moves of one view came to.
  fileprivate var words: String {
    let (what, first, last): (String, CGRect, CGRect) = (self[0].subject, self[0].from, self[count - 1].to)
    if first.size != .zero, allSatisfy({ $0.oldTransform == $0.newTransform }),
      (last.size.half - first.size.half).length >= 0.5
    {
      return "resized \(what) from \(first.size.rough) to \(last.size.rough)"
    }
    // One that had no size was nowhere before.
    let shift: CGPoint = filter { $0.from.size != .zero }.reduce(.zero) { $0 + $1.shift }
    guard shift.length < 1 else { return "moved \(what) by \(shift.rough)" }
    return first.size == .zero
      ? "placed \(what)" : contains { $0.shift.length >= 1 } ? "moved \(what) and put it back" : "transformed \(what)"
  }
}
