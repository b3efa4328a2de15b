import TouchAnalysis
import TouchReplay
import TouchSupport

/// Plays random sequences, and shrinks each finding to the fewest moves that show it.
@MainActor
struct SearchSweep {
  private struct Case {
    let finding: Finding
    let sequence: Int
    let moves: [Move]
  }

  /// One case may shrink less far than another, so the shortest few of each finding are all tried.
  private static let casesKept: Int = 8

  private let setup: SweepSetup
  private let count: Int
  private let seed: UInt64

  init(_ setup: SweepSetup) throws {
    let gridOptions: [String] =
      SweepGrid.Measure.allCases.map { "--" + $0.rawValue } + ["--from", "--tap-at", "--against", "-o"]
    if let stray = gridOptions.first(where: setup.arguments.has) {
      throw InputError("\(stray) is for a grid. Drop it, or --random.")
    }
    guard let seed = UInt64(setup.arguments["--seed"] ?? "1") else {
      throw InputError("--seed must be a whole number, 0 or more.")
    }
    self.setup = setup
    self.seed = seed
    count = Int(try setup.arguments.number("--random", in: 1...1e9) ?? 1)
  }

  func run() throws -> Status {
    let pool: WorkerPool = try setup.pool()
    var cases: [String: [Case]] = [:]
    var idle = IdleThings(setup)
    var played: Int = 0
    var hangs: Int = 0
    // Each hang costs seconds, and one is enough to report.
    let sequences: some Sequence<Int> = setup.runs(of: count).lazy.prefix { _ in hangs < 3 }
    try pool.run(sequences, total: setup.runs(of: count).underestimatedCount, label: "sequences") {
      ["seed": JSON("\(seed)"), "sequence": JSON($0), "audit": JSON(true)]
    } onReply: { sequence, reply in
      played += 1
      idle.add(reply, sequence: sequence)
      if case .failed(let failure) = reply.end, failure.isHang { hangs += 1 }
      for finding in Self.findings(in: reply) {
        // The order must not depend on which worker was first to answer.
        let all: [Case] =
          cases[finding.identity, default: []] + [Case(finding: finding, sequence: sequence, moves: reply.moves)]
        let best: [Case] = all.sorted { ($0.moves.count, $0.sequence) < ($1.moves.count, $1.sequence) }
        cases[finding.identity] = Array(best.prefix(finding.kind == .hang ? 1 : Self.casesKept))
      }
    }
    if hangs == 0 { idle.add(try pool.reply(to: ["audit": JSON(true)]), sequence: -1) }
    let dead: [IdleThings.Result] = hangs == 0 ? try idle.examine() : []
    // These tell more of a dead control than a look at the scene does.
    for result in dead { cases[result.finding.identity] = nil }
    let total: Int = cases.count + dead.count
    let ending: String =
      WorkerPool.isInterrupted
      ? ", until Ctrl-C" : played < setup.runs(of: count).underestimatedCount ? ", until the third hang" : ""
    var lines: [String] = [
      "\(played.counting("sequence")) on \(setup.scene.name) with seed \(seed)\(ending): \(total.counting("finding"))."
    ]
    var entries: [JSON] = []
    let shrunk: [(finding: Finding, moves: [Move])] = try cases.sorted { $0.key < $1.key }.compactMap { _, kept in
      try kept.map { try shrink($0, with: pool) }.min { $0.moves.count < $1.moves.count }
    }
    let all: [(Finding, [Move], String?)] =
      try shrunk.map { ($0, $1, try save($0, $1)) } + dead.map { ($0.finding, $0.moves, $0.path) }
    let annotator: Annotator? = try Annotator(setup.arguments)
    let sources: SourceIndex =
      annotator == nil ? SourceIndex() : SourceIndex(of: setup.scene, code: try? setup.scene.launch().snapshot().code)
    for (finding, moves, path) in all.sorted(by: { $0.1.count < $1.1.count }) {
      lines += ["", "\(finding.kind.rawValue): \(finding.explanation)"]
      lines.append(
        "  "
          + (moves.isEmpty
            ? "It shows with no input." : "It takes \(moves.map(\.words).joined(separator: "; then, "))."))
      if let path { lines.append("  Saved as \(path); `touchstone check` fails on it until it is mended.") }
      var entry: JSON = finding.key
      entry["explanation"] = JSON(finding.explanation)
      entry["moves"] = JSON(moves.map(\.words))
      entry["recording"] = path.map { JSON($0) }
      entries.append(entry)
    }
    try setup.report(lines, json: ["sequences": JSON(played), "seed": JSON("\(seed)"), "findings": JSON(entries)])
    for (finding, _, _) in all { annotator?.tell(finding, among: sources) }
    return total == 0 ? .success : .failure
  }

  private func shrink(_ found: Case, with pool: WorkerPool) throws -> (finding: Finding, moves: [Move]) {
    var latest: Finding = found.finding
    var hangsLeft: Int = 6
    let moves: [Move] = try Shrinker.shrink(found.moves) { candidate in
      guard hangsLeft > 0, let reply = try pool.reply(to: ["moves": JSON(candidate.map(\.json)), "audit": JSON(true)])
      else { return false }
      if case .failed(let failure) = reply.end, failure.isHang { hangsLeft -= 1 }
      let same: Finding? = Self.findings(in: reply).first { $0.identity == found.finding.identity }
      latest = same ?? latest
      return same != nil
    }
    return (latest, moves)
  }

  private func save(_ finding: Finding, _ moves: [Move]) throws -> String? {
    try setup.save(moves, as: finding.kind.rawValue + "-" + finding.subject) { lift in
      let time: Double = (lift + Trial.restLimit).rounded(.up)
      return [RecordingEntry(time, .expect(Expectation(.noFinding, finding.key))), RecordingEntry(time, .end)]
    }
  }

  private static func findings(in reply: WorkerPool.Reply) -> [Finding] {
    switch reply.end {
    case .failed(let failure):
      let opening: String = failure.line == nil ? "The" : "At \(failure.place), the"
      return [Finding(failure.isHang ? .hang : .trap, "scene", "\(opening) scene's code \(failure.deed())")]
    case .done(let answer):
      return (answer["findings"]?.items ?? []).compactMap { item in
        guard let parts = try? item.asStrings(""), parts.count == 3, let kind = Finding.Kind(rawValue: parts[0]) else {
          return nil
        }
        return Finding(kind, parts[1], parts[2])
      }
    }
  }
}
