import AppLoader
import AppSources
import TouchKit
import TouchReplay
import TouchSupport

/// Runs a Swift scene in a child process, so that its code cannot take this one with it.
@MainActor
final class ChildHost: SceneHost {
  /// A statement has trapped that can be passed over.
  private struct Trap: Error { let cut: Detours.Cut }

  /// Each costs a replay.
  private static let mostCuts: Int = 40
  /// How many steps go to a replica in one request.
  private static let batchSize: Int = 2000

  private(set) var state: SceneState
  var observer: SceneObserver
  private(set) var scene: CompiledScene
  private let outline: CodeOutline
  private let container: Container?
  private let start: SceneStart
  /// Nil if the run's home is the user's container itself.
  private var privateHome: ScratchFolder?
  /// An error once the run has ended.
  private var process: Result<SceneProcess, any Error>
  /// The input so far, from which a replica is made.
  private var inputs: [SceneStep] = []
  private var crash = CrashReport()
  private var hasGuessed: Bool = false, hasBranched: Bool = false
  /// With stand-ins, a run may have to be made again. These are its requests so far, and what the latest has yet to tell.
  private var history: [HostRequest] = [], untold: [() -> Void] = []

  init(
    _ scene: CompiledScene, _ outline: CodeOutline, container: Container?, start: SceneStart, observer: SceneObserver
  ) throws {
    self.scene = scene
    self.outline = outline
    self.container = container
    self.start = start
    self.observer = observer
    state = SceneState(restingAt: start.time)
    let ownHome: String? = start.role == .shown ? container?.path : nil
    ownHome.map(Container.layOut)
    privateHome = ownHome == nil ? try Container.makeHome(from: container) : nil
    process = .success(try HostReserve.shared.process(for: scene))
    try process.get().reader.sites = outline
    state = try (request(opening(in: privateHome?.path ?? ownHome ?? "")) as StepResult).state
  }

  isolated deinit {
    guard case .success(let process) = process else { return }
    process.reader.takeOpenLine().map(show)
    tellAll()
    HostReserve.shared.takeBack(process)
  }

  func run(_ step: SceneStep) throws -> Bool {
    _ = try process.get()
    switch step {
    case .advance(let time) where time < state.nextWake ?? .infinity:
      state.now = max(state.now, time)
      return true
    case .advance, .rest: break
    default: inputs.append(step)
    }
    return try run([step])
  }

  func frame() throws -> SceneFrame { try (request(.frame) as SceneFrame).at(now) }

  func ask<Question: Probe>(_ probe: Question, isOver: Bool) throws -> Question.Answer {
    try (isOver ? self : replica()).request(question(probe))
  }

  /// Only a process that was kept for the scene has warmed the caches that each branch would otherwise fill again.
  func askFromStart<Question: Probe>(_ probe: Question) throws -> (answer: Question.Answer, isUnspent: Bool) {
    guard let home = privateHome?.path, try !process.get().libraries.isEmpty else {
      return (try ask(probe, isOver: true), false)
    }
    let before = (state: state, hasGuessed: hasGuessed, history: history, cutCount: scene.detours.cuts.count)
    // Branches share the home, so it must be empty before the first and after each.
    let wasEmpty: Bool = hasBranched || Container.isEmpty(home)
    hasBranched = false
    let answer: Question.Answer = try request(.askBranch("\(Question.self)", WireEncoder.encode(probe)))
    (state, hasGuessed, history) = (before.state, before.hasGuessed, before.history)
    return (answer, hasBranched && scene.detours.cuts.count == before.cutCount && wasEmpty && Container.isEmpty(home))
  }

  func spend<Question: Probe>(on probe: Question) throws -> (_ deadline: Double) throws -> Question.Answer? {
    try send(question(probe))
    return answer
  }

  /// Keys can move the focus, so only typing them shows which reach a password.
  func hidingSecrets(in text: String) throws -> String {
    do { return try ask(SecretProbe(text)) } catch is SceneFailure { return text.masked }
  }

  private func question<Question: Probe>(_ probe: Question) throws -> HostRequest {
    .ask("\(Question.self)", try WireEncoder.encode(probe), at: now)
  }

  private func replica() throws -> ChildHost {
    _ = try process.get()
    var start: SceneStart = start
    start.role = .trial
    let replica = try ChildHost(scene, outline, container: container, start: start, observer: observer.silent)
    for first in stride(from: 0, to: inputs.count, by: Self.batchSize) {
      _ = try replica.run(Array(inputs[first...].prefix(Self.batchSize)))
    }
    return replica
  }

  /// Our clock runs on alone while nothing is due, so it may be ahead of the child's.
  private func run(_ steps: [SceneStep]) throws -> Bool {
    let reached: Double = now
    let result: StepResult = try request(.run(steps, Interests(of: observer)))
    state = result.state
    state.now = max(state.now, reached)
    return result.isDone
  }

  private func opening(in home: String) -> HostRequest {
    .start(scene, start, Interests(of: observer), Confinement(home: home, isTrial: start.role == .trial))
  }

  private func send(_ request: HostRequest) throws {
    if scene.detours.isAllowed { history.append(request) }
    try process.get().send(request)
  }

  private func request<Answer: Decodable>(_ request: HostRequest) throws -> Answer {
    try send(request)
    while true { if let answer: Answer = try answer(by: .infinity) { return answer } }
  }

  private func answer<Answer: Decodable>(by deadline: Double) throws -> Answer? {
    defer { tellAll() }
    while true {
      do {
        // What a run tells before it traps is void, so nothing is told until the request is done.
        return try receive(by: scene.detours.isAllowed ? .infinity : deadline)
      } catch let trap as Trap {
        try startAgain(with: trap.cut)
      }
    }
  }

  /// Comes to the same request in a fresh process, and on a copy of the container, which must not be written twice.
  private func startAgain(with cut: Detours.Cut) throws {
    scene.detours.cuts.append(cut)
    (crash, untold) = (CrashReport(), [])
    privateHome = try Container.makeHome(from: container)
    process = .success(try HostReserve.shared.process(for: scene))
    try process.get().reader.sites = outline
    history[0] = opening(in: privateHome?.path ?? "")
    for request in history.dropLast() {
      try process.get().send(request)
      do { _ = try receive(by: .infinity) as Unread? } catch let trap as Trap { return try startAgain(with: trap.cut) }
      untold = []
    }
    try process.get().send(history[history.count - 1])
  }

  private func tell(_ work: @escaping () -> Void) { scene.detours.isAllowed ? untold.append(work) : work() }

  private func tellAll() {
    let all: [() -> Void] = untold
    untold = []
    for work in all { work() }
  }

  private func receive<Answer: Decodable>(by deadline: Double) throws -> Answer? {
    let running: SceneProcess = try process.get()
    do {
      return try running.receive(patience: observer.patience, until: deadline, whileWaiting: observer.whileWaiting) {
        guard case .report(let kind, let payload) = $0 else { return take($0) }
        return try take(kind, payload, from: running.reader)
      }
    } catch let ending as SceneProcess.Ending {
      if ending == .stuck {
        crash.cause = .hang(seconds: observer.patience)
        let loop: CodePlace? = running.interrupt(whileWaiting: observer.whileWaiting, onText: note)
        crash.loop = loop
      }
      running.reader.takeOpenLine().map(note)
      throw end(running, with: crash.failure(in: scene, at: now))
    } catch {
      throw end(running, with: error)
    }
  }

  private func take<Answer>(_ item: ReportReader.Item) -> Answer? {
    if case .text(let line) = item { note(line) }
    return nil
  }

  private func take<Answer: Decodable>(_ kind: HostReport, _ payload: Data, from reader: ReportReader) throws -> Answer?
  {
    guard kind != .ended else {
      crash.status = try reader.decode(payload)
      throw SceneProcess.Ending.died
    }
    guard kind != .trap, kind != .overflow else {
      let numbers: [Int] = String(decoding: payload, as: UTF8.self).split(separator: " ").compactMap { Int($0) }
      guard numbers.count == 3 else { return nil }
      crash.statement = outline.sites.dropFirst(numbers[0]).first
      crash.isInRecursion = kind == .overflow
      guard kind == .trap, hasGuessed, numbers[2] > 0, scene.detours.cuts.count < Self.mostCuts,
        let statement = crash.statement
      else {
        return nil
      }
      let guess = Guess(
        "a statement that trapped" + (crash.message.map { " with “\($0.prefix(60))”" } ?? ""),
        at: "\(statement.file.lastPathPart):\(statement.line)", mayMatter: true)
      throw Trap(cut: Detours.Cut(site: numbers[1], step: numbers[2], guess: guess))
    }
    // The process lives, so the lines that were held back were only prints.
    crash.lines.forEach(show)
    crash.lines = []
    switch kind {
    case .answer: return try reader.decode(payload) as Answer
    case .refusal: throw InputError(try reader.decode(payload), file: scene.path)
    case .branch:
      try process.get().runID = reader.decode(payload) as pid_t
      hasBranched = true
    case .ready: throw SceneProcess.Ending.died
    case .progress: state.now = max(state.now, try reader.decode(payload))
    case .event, .turn:
      let event: TraceEvent = try kind == .turn ? WireDecoder.decodeTurn(from: payload) : reader.decode(payload)
      tell { self.observer.onEvent?(event) }
    case .problem:
      let problem: Problem = try reader.decode(payload)
      let told: Problem = hasGuessed && problem.isFatal ? .afterStandIn(problem) : problem
      tell { self.observer.onProblem?(told) }
    case .frame:
      let frame: SceneFrame = try reader.decode(payload)
      tell { self.observer.onFrame?(frame) }
    case .guessing: hasGuessed = true
    case .exiting: crash.cause = .exit
    case .loop, .trap, .overflow, .ended, .node, .forgetNodes: break
    }
    return nil
  }

  private func note(_ line: String) {
    if CrashReport.mayStart(with: line) || !crash.lines.isEmpty { crash.add(line, overflow: show) } else { show(line) }
  }

  private func show(_ line: String) { tell { [observer, now] in observer.onPrint?(now, line) } }

  private func end(_ running: SceneProcess, with error: any Error) -> any Error {
    running.stop()
    process = .failure(error)
    state = SceneState(restingAt: now)
    return error
  }
}

/// An answer that nobody needs.
private final class Unread: Decodable {
  init(from decoder: any Decoder) {}
}
