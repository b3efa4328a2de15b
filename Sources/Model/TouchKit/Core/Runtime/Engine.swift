import Foundation

/// A screen, a clock and the touch pipeline between them.
///
/// Timestamped input and `advance(to:)` are the only ways in. The engine never reads a real clock, so the same
/// input always gives the same trace.
@MainActor
package final class Engine {
  private nonisolated(unsafe) static var latest = BackPointer<Engine>() { didSet { offerTrail() } }

  /// The engine that UIKit's static entry points go to: the one that is running, or else the last that ran.
  package static var current: Engine? { latest.owner }

  package static var required: Engine {
    guard let current else { fatalError("There is no virtual clock yet. Build the scene inside TouchTest { … }.") }
    return current
  }

  package internal(set) var device: Device { didSet { traits = UITraitCollection(of: device) } }
  private(set) lazy var traits = UITraitCollection(of: device)
  package let clock: SceneClock
  package let tracer: Tracer
  let application = UIApplication()
  let windows = WindowStack()
  let animator: Animator
  package let queues: QueueScheduler
  package let modes: RunLoopModes
  private(set) lazy var commit = CommitPass(engine: self)
  private(set) lazy var dispatcher = TouchDispatcher(engine: self)
  var names = NameGiver()
  var scrollWrites = ScrollWriteLog()
  var forwarding = ForwardingLog()
  var transactions = TransactionStack()
  /// The search that is being recorded.
  var hitRecorder: HitRecorder?
  /// The contexts that are open for drawing, the current one last.
  var graphicsContexts: [CGContext] = []
  package var methods = MethodTable()
  var swizzling: Swizzling?
  /// The optional method whose default ran last.
  var missingMethod: String?
  var delayedCalls: [DelayedCall] = []
  package var assets = Assets()
  var usesConstraints: Bool = false
  var transitions: [ScreenTransition] = []
  var appearances: [Appearance] = []
  package var code: SceneCode?
  var guesses: GuessList?
  package var onFirstGuess: (() -> Void)?
  /// Nil for a scene that was not compiled from Swift.
  package var watch: CodeWatch? {
    didSet {
      tracer.watch = watch
      Self.offerTrail()
    }
  }
  weak var firstResponder: UIResponder? { didSet { keyboard.responderChanged() } }
  /// It asked to be first before it had a window, and will be once it has.
  weak var waitingResponder: UIResponder?
  private(set) lazy var keyboard = Keyboard(engine: self)
  package var nibs: (any NibLibrary)?
  package internal(set) var invariants: [Invariant] = []
  /// Owns the delegates of a scene that has no controller to do so.
  package var keepAlive: AnyObject?
  /// Called before each piece of work that runs the scene's code, so that a host can tell slow from stuck.
  package var onProgress: (() -> Void)?
  private var isRunning: Bool = false

  package init(device: Device = Device(), start: Double = 0, frameRate: Double = 60) {
    self.device = device
    clock = SceneClock(start: start, frameRate: frameRate)
    tracer = Tracer(clock: clock)
    animator = Animator(clock: clock)
    queues = QueueScheduler(clock: clock)
    modes = RunLoopModes(clock: clock)
    clock.beforeStep = { [unowned self] in onProgress?() }
    clock.afterStep = { [unowned self] in commit.run() }
    enter { replaceWindow(with: windows.main) }
  }

  deinit {
    clock.shutDown()
    for transition in transitions { transition.letGoOfDrivers() }
    if Self.latest.points(to: self) { Self.latest.owner = nil }
  }

  /// The scene's own window, which fills the screen unless it is given another frame.
  package var window: UIWindow { windows.main }
  package var now: Double { clock.now }
  package var fingersDown: [FingerInput] { dispatcher.fingersDown }
  package var isAtRest: Bool { clock.nextWake == nil }

  /// Makes a window that the scene built its main one.
  package func replaceWindow(with window: UIWindow) {
    if window.frame.isEmpty { window.frame = CGRect(origin: .zero, size: device.size) }
    window.accessibilityIdentifier = "window"
    windows.makeMain(window)
    window.join(self)
    window.isHidden = false
  }

  /// Runs code that changes the scene, as one turn of the run loop, and then commits.
  package func perform<Result>(_ work: () throws -> Result) rethrows -> Result {
    try enter {
      onProgress?()
      defer { commit.run() }
      return try work()
    }
  }

  package func advance(to time: Double) {
    enter {
      commit.catchUp()
      clock.advance(to: time)
    }
  }

  /// Runs until nothing moves or waits, or until `limit`.
  package func runToRest(limit: Double, afterStep: () -> Void = {}) {
    enter {
      commit.catchUp()
      while let wake = clock.nextWake, now < limit {
        clock.advance(to: min(wake, limit))
        afterStep()
      }
    }
  }

  /// Runs to a time and calls `afterStep` at each timer or frame on the way.
  package func advance(to time: Double, afterStep: () -> Void) {
    while let wake = clock.nextWake, wake <= time {
      advance(to: wake)
      afterStep()
    }
    advance(to: time)
  }

  package func send(_ fingers: [FingerInput], at time: Double) {
    advance(to: time)
    perform { dispatcher.handle(fingers) }
  }

  package func scrollWheel(by delta: CGPoint, over point: CGPoint, at time: Double) {
    advance(to: time)
    perform { frontmostView(at: point, with: nil).map { ScrollWheel.turn(by: delta, over: $0) } }
  }

  /// What is on screen now. Parts that have not changed are shared with earlier snapshots.
  package func snapshot() -> SceneSnapshot {
    enter {
      commit.catchUp()
      return windows.snapshot(of: code, guesses: guesses)
    }
  }

  private nonisolated static func offerTrail() {
    CodeTrail.current = onSceneThread { current?.watch.map { Unmanaged.passUnretained($0.trail) } }
  }

  /// Makes this the current engine. Another that is running becomes so again afterwards.
  func enter<Result>(_ work: () throws -> Result) rethrows -> Result {
    let outer: Engine? = Self.current?.isRunning == true ? Self.current : self
    let wasRunning: Bool = isRunning
    Self.latest.owner = self
    isRunning = true
    defer {
      isRunning = wasRunning
      Self.latest.owner = outer
    }
    return try work()
  }
}
