/// The first place where the same input behaves differently on two scenes, and how the outcomes then differ.
package struct TraceDiff {
  package let context: [TraceEvent]
  package let first: TraceEvent?, second: TraceEvent?
  /// The touches whose verdicts differ.
  package let touches: [(first: TouchStory, second: TouchStory)]

  /// Nil if they behave alike. How a result came about (questions, candidates, resets) is not compared.
  package init?(_ firstEvents: [TraceEvent], _ secondEvents: [TraceEvent]) {
    let (a, b): ([TraceEvent], [TraceEvent]) = (firstEvents.filter(\.isBehaviour), secondEvents.filter(\.isBehaviour))
    let shared: Int = zip(a, b).prefix { $0.json == $1.json }.count
    guard shared < max(a.count, b.count) else { return nil }
    context = a[..<shared].suffix(3)
    (first, second) = (a.dropFirst(shared).first, b.dropFirst(shared).first)
    touches = zip(StoryBuilder.stories(in: firstEvents), StoryBuilder.stories(in: secondEvents))
      .filter { Verdict($0).lines != Verdict($1).lines }
  }

  package func lines(names: (String, String)) -> [String] {
    let time: Double = min(first?.time ?? .infinity, second?.time ?? .infinity)
    var lines: [String] = ["- \(names.0)", "+ \(names.1)", "", "They first differ at \(time.milliseconds):"]
    lines += context.map { "    " + $0.summary }
    lines += ["  - " + (first?.summary ?? "nothing more"), "  + " + (second?.summary ?? "nothing more"), ""]
    guard !touches.isEmpty else { return lines + ["Every touch has the same outcome on both."] }
    for (old, new) in touches.prefix(10) {
      lines += old.narration.prefix(1) + Verdict(old).lines.map { "  - " + $0 } + Verdict(new).lines.map { "  + " + $0 }
    }
    return lines + (touches.count > 10 ? ["… and \(touches.count - 10) more touches."] : [])
  }
}

extension TraceEvent {
  fileprivate var isBehaviour: Bool {
    switch detail {
    case .finger, .hit, .touch, .gesture, .control, .select, .scroll, .offset, .problem: true
    default: false
    }
  }

  /// The event on one short line.
  package var summary: String {
    let line: JSON = json
    let details: [String] = (line.members ?? []).dropFirst(2).filter {
      !["touch", "touches", "finger"].contains($0.key)
    }
    .map { "\($0.key)=\($0.value.string ?? $0.value.number?.brief ?? $0.value.text)" }
    return "\(time.brief) ms  \(line["kind"]?.string ?? "")  \(details.joined(separator: " "))"
  }
}
