import TouchKit
import TouchReplay
import TouchSupport

/// Replays a recording and tests its expectations.
@MainActor
package final class RecordingCheck {
  package struct Failure {
    fileprivate static let running: String = "the scene to run"

    package let line: Int
    package let expected: String
    /// What happened instead, and why.
    package let details: [String]
    /// The faults among those reasons.
    package var causes: [Verdict.Statement] = []
  }

  /// One expectation, and what came of it.
  package struct Result {
    package let line: Int
    package let time: Double
    package let expectation: Expectation
    /// What happened instead. Nil if it held.
    package let complaint: [String]?
  }

  /// Of those that held, only the first few thousand.
  package private(set) var results: [Result] = []
  package private(set) var sources = SourceIndex()
  package private(set) var failures: [Failure] = []
  package private(set) var expectationCount: Int = 0
  /// The stand-ins that ran, and what else the run could not do as iOS does.
  package private(set) var guesses: [Guess] = [], gaps: [String] = []

  private static let mostScenes: Int = 32, mostResults: Int = 5000

  /// The screen at each of the window's last touches, in which names are looked up.
  private var scenes: [SceneSnapshot] = []
  private let stories = StoryBuilder(capacity: 16)
  private let auditor = Auditor()
  /// The events since the last `expect` with an earlier time.
  private var window: EventWindow
  private var windowStart: Double = 0
  /// Expectations wait until every entry with their time has been played.
  private var waiting: [(entry: RecordingEntry, expectation: Expectation)] = []

  package init(
    _ reader: RecordingReader, resolver: any SceneResolver, substitute: SceneBlueprint? = nil,
    observer base: SceneObserver = SceneObserver()
  ) throws {
    window = EventWindow(scout: reader.filePath.flatMap { try? RecordingReader(path: $0) })
    var observer: SceneObserver = base.tracing(searches: true) { [unowned self] event in
      if event.isWritten { window.add(event) }
      if let scene = event.sceneAtHit { scenes = scenes.suffix(Self.mostScenes) + [scene] }
      stories.add(event)
      auditor.observe(event)
    }
    observer.onProblem = { [unowned self] problem in
      if problem.isFatal { failures.append(Failure(line: 1, expected: Failure.running, details: [problem.message])) }
      if problem.kind == .unmodelled { gaps.append(problem.message) }
    }
    let playback = try Playback(reader, resolver: resolver, substitute: substitute, observer: observer)
    playback.onEntry = { [unowned self] entry in
      if case .expect(let expectation) = entry.action { waiting.append((entry, expectation)) }
    }
    while !playback.isFinished, let time = playback.nextTime {
      try playback.advance(to: time)
      try judge(playback.host)
    }
    try playback.advance()
    let last: SceneSnapshot = try playback.host.snapshot()
    guesses = last.guesses
    if !failures.isEmpty { sources = SourceIndex(of: playback.scene, code: last.code) }
  }

  private func judge(_ host: any SceneHost) throws {
    guard !waiting.isEmpty else { return }
    var isTold: Bool = false
    let present: SceneSnapshot = try host.snapshot()
    let names: [LastingNames] = (scenes + [present]).map(LastingNames.init)
    for (entry, expectation) in waiting {
      expectationCount += 1
      let complaint: [String]? = try complaint(about: expectation, names: names, in: host)
      if complaint != nil || results.count < Self.mostResults {
        results.append(Result(line: entry.line, time: entry.time, expectation: expectation, complaint: complaint))
      }
      guard let complaint else { continue }
      let since: [TouchStory] = stories.stories.filter { $0.upTime ?? .infinity >= windowStart }
      let touches: [TouchStory] = since.isEmpty ? stories.stories.suffix(1) : since.suffix(2)
      let verdicts: [Verdict] = isTold ? [] : touches.map { Verdict($0) }
      failures.append(
        Failure(
          line: entry.line,
          expected: "\(expectation.kind.rawValue) \(expectation.keys.text) by \(entry.time.milliseconds)",
          details: complaint + verdicts.flatMap(\.narration),
          causes: verdicts.flatMap(\.findings).filter(\.isFault)))
      // Expectations of one time share their touches.
      isTold = true
    }
    let closes: Bool = waiting.contains { $0.expectation.kind == .event }
    window.noteJudgement(at: waiting[0].entry.time, closes: closes)
    if closes { (windowStart, scenes) = (host.now, []) }
    waiting = []
  }

  /// Nil if the expectation holds.
  private func complaint(about expectation: Expectation, names: [LastingNames], in host: any SceneHost) throws
    -> [String]?
  {
    let readings: [Expectation] = expectation.readings(by: names)
    func isMeant(_ line: JSON) -> Bool { readings.contains { $0.mismatches(with: line).isEmpty } }
    func summary(of event: TraceEvent) -> String {
      event.summary.replacing(/\w+#\d+/) { id in
        names.lazy.compactMap { $0.name(of: String(id.0)) }.first ?? String(id.0)
      }
    }
    switch expectation.kind {
    case .event:
      let lines: [JSON] = window.events.map(\.json)
      guard !lines.contains(where: isMeant) else { return nil }
      return EventWindow.closest(to: readings[0], among: lines).map {
        ["The nearest event was: " + summary(of: window.events[$0])]
      }
        ?? ["There was no event of that kind since \(windowStart.milliseconds)."]
    case .noEvent: return window.events.first { isMeant($0.json) }.map { ["But there was: " + summary(of: $0)] }
    case .state:
      let id: String = expectation.keys["view"]?.string ?? ""
      guard var state = try host.snapshot().views(named: id).first?.json else {
        return ["There is no view \(id.code) then."]
      }
      state["view"] = JSON(id)
      let misses: [String] = expectation.mismatches(with: state)
      return misses.isEmpty ? nil : misses.map { "Its \($0) was \(state[$0]?.text ?? "missing")." }
    case .noFinding:
      try auditor.inspect(host)
      return auditor.findings.first { isMeant($0.key) }.map { [$0.explanation] }
    }
  }
}

extension RecordingCheck.Failure {
  package init(_ failure: SceneFailure) { self.init(line: 1, expected: Self.running, details: [failure.description]) }

  package init(_ difference: ExpectationWriter.Unrepeatable) {
    self.init(line: 1, expected: "the same result on every run", details: [difference.description])
  }
}
