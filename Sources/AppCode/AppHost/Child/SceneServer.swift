import TouchAnalysis
import TouchKit
import TouchReplay
import TouchSupport

/// One run of a Swift scene, in the process that holds its code.
@MainActor
final class SceneServer {
  private static let probes: [any Probe.Type] = [
    PointProbe.self, HitGrid.self, RestInspection.self, SuspectList.self, LayoutProbe.self, ControlReach.self,
    SettingsProbe.self, OutcomeProbe.self, SecretProbe.self,
  ]
  /// The longest silence between two callbacks, in seconds.
  private static let progressInterval: Double = 0.1
  /// For the exit handler, which can capture nothing.
  private nonisolated(unsafe) static var writerAtExit: ReportWriter?

  private let requests: TextSource
  private let reports: Int32
  private let writer: ReportWriter
  private var player: Player?
  private var interests = Interests(of: SceneObserver())
  private var lastProgress: (virtual: Double, real: Double) = (0, 0)
  private var lastFrame: SceneFrame?
  /// The first free descriptor before the scene's code ran.
  private var freeAtStart: Int32 = -1

  init(requests: Int32, reports: Int32) {
    self.requests = TextSource(descriptor: requests, name: "the scene's host")
    self.reports = reports
    writer = ReportWriter(descriptor: reports)
  }

  /// Fills the runtime's caches of types and conformances, which each fork then has for nothing. Loading a library empties
  /// some of them, so the scene that a supervisor is kept for is loaded first. That runs none of its code.
  static func warmUp(after preparation: Data) {
    let nowhere: Int32 = open("/dev/null", O_WRONLY)
    defer { close(nowhere) }
    let server = SceneServer(requests: nowhere, reports: nowhere)
    let stroke = Stroke(from: CGPoint(x: 99, y: 299), by: CGPoint(x: 0, y: -90), duration: 24)
    let interests = Interests(of: SceneObserver(recordsSearches: true, onEvent: { _ in }))
    var requests: [HostRequest] = [.run(stroke.entries(at: 0).map(SceneStep.init), interests)]
    if case .start(let scene, _, _, _)? = try? WireDecoder.decode(HostRequest.self, from: preparation) {
      _ = try? scene.load()
      // Each run reads such a line, and loading has emptied what the first reading cached.
      _ = try? WireDecoder.decode(HostRequest.self, from: preparation)
      server.player = Player(device: Device()) { $0.rootViewController = SampleScreen() }
      server.writer.send(.ready, getpid())
      requests.append(
        .ask(
          "\(OutcomeProbe.self)", (try? WireEncoder.encode(OutcomeProbe([Move(stroke)]))) ?? Data(), at: 0))
    } else {
      server.player = Player(device: Device()) { $0.addSubview(UIScrollView(frame: $0.bounds)) }
    }
    for request in requests { try? server.answer(WireEncoder.encode(request)) }
    server.player = nil
  }

  func serve() -> Never {
    Self.writerAtExit = writer
    // Aborting makes the runtime tell where the call came from.
    atexit {
      SceneServer.writerAtExit?.send(.exiting)
      abort()
    }
    LoopWatch.onFinding = { [writer] in writer.send(.loop, CodePlace(file: $0, line: $1)) }
    // A handler must not be the first to reach it, since that allocates.
    _ = LoopWatch.request.isRaised
    signal(SIGUSR1) { _ in LoopWatch.request.raise() }
    TrapWatch.start(reportingTo: reports)
    unbufferStandardOutput()
    writer.send(.ready, getpid())
    while let line = try? requests.readLine() {
      do { try Platform.freeingTemporaries { try answer(Data(line.bytes)) } } catch { refuse(error) }
    }
    _exit(0)
  }

  private func answer(_ payload: Data) throws {
    switch (try WireDecoder.decode(HostRequest.self, from: payload), player) {
    case (.start(let scene, let start, let wanted, let confinement), _):
      let build: @MainActor (UIWindow) -> Void = try scene.load()
      try confinement.enter()
      freeAtStart = Self.firstFreeDescriptor
      let fresh = Player(device: scene.device, start: start, observer: observer(for: wanted)) { [writer] window in
        window.engine?.onFirstGuess = { writer.send(.guessing) }
        build(window)
      }
      fresh.engine.onProgress = { [unowned self, unowned engine = fresh.engine] in noteProgress(at: engine.now) }
      player = fresh
      writer.send(.answer, StepResult(state: fresh.state, isDone: true))
    case (.run(let steps, let wanted), let player?):
      if wanted != interests { player.observer = observer(for: wanted) }
      let isDone: Bool = steps.map(player.run).allSatisfy { $0 }
      writer.send(.answer, StepResult(state: player.state, isDone: isDone))
    case (.frame, let player?): writer.send(.answer, player.frame())
    case (.ask(let name, let question, let time), let player?):
      player.run(.advance(to: time))
      try ask(name, question, of: player)
    case (.askBranch(let name, let question), let player?):
      // A fork would share the position in a file that the scene has open.
      guard !Platform.takesMacRoutes, Self.firstFreeDescriptor == freeAtStart else {
        return try ask(name, question, of: player)
      }
      let failure: Int32? = SceneSupervisor.branch {
        writer.send(.branch, getpid())
        do { try ask(name, question, of: player) } catch { refuse(error) }
      }
      if let failure { writer.send(.ended, failure) }
    case (.end, _), (_, nil): _exit(SceneSupervisor.endedStatus)
    }
  }

  private func refuse(_ error: any Error) { writer.send(.refusal, (error as? InputError)?.message ?? "\(error)") }

  private static var firstFreeDescriptor: Int32 {
    let free: Int32 = dup(STDIN_FILENO)
    close(free)
    return free
  }

  private func ask(_ name: String, _ payload: Data, of player: Player) throws {
    guard let kind = Self.probes.first(where: { "\($0)" == name }) else {
      throw InputError("there is no probe \(name).")
    }
    try ask(kind, payload, of: player)
  }

  private func ask<Question: Probe>(_ kind: Question.Type, _ payload: Data, of player: Player) throws {
    writer.send(.answer, player.ask(try WireDecoder.decode(kind, from: payload), isOver: true))
  }

  private func observer(for wanted: Interests) -> SceneObserver {
    interests = wanted
    var observer = SceneObserver(recordsSearches: wanted.searches, onProblem: { [writer] in writer.send(.problem, $0) })
    if wanted.events { observer.onEvent = { [writer] in writer.send($0) } }
    guard wanted.frames else { return observer }
    observer.onFrame = { [unowned self] frame in
      if !frame.looksLike(lastFrame) { writer.send(.frame, frame) }
      lastFrame = frame
    }
    return observer
  }

  /// Whoever shows prints needs each new time. Anyone else needs only a sign of life.
  private func noteProgress(at time: Double) {
    let real: Double = realTime()
    guard (interests.prints && time != lastProgress.virtual) || real - lastProgress.real > Self.progressInterval else {
      return writer.flush()
    }
    lastProgress = (time, real)
    writer.send(.progress, time)
  }

  /// The C library's `stdout` is a mutable global, which Swift 6 does not let us name.
  private func unbufferStandardOutput() {
    let program: UnsafeMutableRawPointer? = dlopen(nil, RTLD_NOW)
    guard let symbol = dlsym(program, "stdout") ?? dlsym(program, "__stdoutp") else {
      return
    }
    setvbuf(symbol.load(as: UnsafeMutablePointer<FILE>.self), nil, _IONBF, 0)
  }
}
