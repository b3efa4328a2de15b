/// Where a scene's code is, and has been. The compiler has made it tell of each function and statement that it reaches.
///
/// Every statement calls this, from code of any isolation, and `onSceneThread` would cost more than the statement does.
/// So it belongs to no actor. A scene has one thread.
package final class CodeTrail: @unchecked Sendable {
  /// One run of a function, as its code holds it.
  package struct Ticket: Sendable {
    fileprivate let function: Int
    fileprivate let depth: Int, serial: Int
  }

  private struct Frame {
    var serial: Int = 0
    var entry: Site = -1, site: Site = -1
    /// Its place among the turn's calls, or -1 if the turn is not recorded.
    var call: Int = -1
    /// The statement that is running and can be passed over, and the latest at which the function can be left. Until it has
    /// one of its own, each is its caller's.
    var passable: Passable = (0, 0), exit: Passable = (0, 0)
  }

  /// With a step of 0 there is none.
  package typealias Passable = (site: Site, step: Int)

  /// A stack of the scene's own functions that is deeper than this is a recursion.
  private static let recursionDepth: Int = 256

  // These three are for a signal's handler to read.
  /// Where the code is, or -1.
  package nonisolated(unsafe) private(set) static var latestSite: Site = -1
  /// The innermost statement that could be passed over if it trapped.
  package nonisolated(unsafe) private(set) static var latestPassable: Passable = (0, 0)
  /// A call that is part of a recursion which is still going, or -1.
  package nonisolated(unsafe) private(set) static var recursingSite: Site = -1

  /// That of the current engine, which keeps it alive.
  nonisolated(unsafe) static var current: Unmanaged<CodeTrail>?
  /// Of all trails together, so that a ticket fits no other's frame.
  private nonisolated(unsafe) static var entries: Int = 0

  package var detours = Detours()
  var calls: CallLog
  /// Whether a site has been reached for the first time since the latest finger came down. Whoever hears of it clears it.
  var isNovel: Bool = false
  /// The app's sites come first, and then those of its libraries.
  let appSites: Int
  /// For each library, the numbers that its code uses, and its first site.
  private var libraries: [(numbers: Range<Int>, start: Site)] = []
  private unowned(unsafe) let engine: Engine
  /// The first is blank, and the one at `depth` is running.
  private var stack = PlainArray(repeating: Frame(), count: 16)
  private var depth: Int = 0
  /// For each site, the step at which it last ran, or 0.
  private let lastSteps: PlainArray<Int>
  private var steps: Int = 0
  /// The step at which the latest finger came down.
  private var touchStep: Int = 0
  /// The action that is being sent, and from which depth, or -1.
  private var occasion: CodeTurn.Occasion?, occasionDepth: Int = -1

  init(of modules: [Range<Int>], in engine: Engine) {
    let count: Int = modules.map(\.count).reduce(0, +)
    lastSteps = PlainArray(repeating: 0, count: count)
    calls = CallLog(sites: count)
    appSites = modules.first?.count ?? 0
    self.engine = engine
    for numbers in modules.dropFirst() {
      libraries.append((numbers, libraries.last.map { $0.start + $0.numbers.count } ?? appSites))
    }
  }

  // MARK: What the scene's code calls

  package static func enter(_ function: Int) -> Ticket {
    withCurrent { $0.enter(function) } ?? Ticket(function: function, depth: 0, serial: -1)
  }

  package static func reach(_ number: Int, with ticket: inout Ticket) {
    withCurrent { $0.reach(number, with: &ticket) }
  }

  /// Whether the statement that was just reached is to be passed over. With `leaves`, the rest of its function goes too.
  package static func isCut(leaves: Bool) -> Bool { withCurrent { $0.isCut(leaves: leaves) } ?? false }

  package static func leave(_ ticket: Ticket) {
    withCurrent { if $0.holds(ticket) { $0.unwind(to: ticket.depth - 1) } }
  }

  /// Notes that an operand is read. The result is the place for `keep`, if its value is wanted.
  package static func read(_ operand: Int) -> Int? { withCurrent { $0.read(operand) } ?? nil }

  package static func keep<Value>(_ value: Value, in slot: Int) {
    let kept = CodeValue(value)
    withCurrent { $0.calls.keep(kept, in: slot) }
  }

  /// To retain the trail would take as long as all that is done with it.
  @inline(__always)
  private static func withCurrent<Result>(_ work: (CodeTrail) -> Result) -> Result? {
    current?._withUnsafeGuaranteedRef(work)
  }

  // MARK: What the engine asks

  var isInCode: Bool { depth > 0 }

  var reachedSites: [Site] { lastSteps.indices.filter { lastSteps[$0] > 0 }.sorted { lastSteps[$0] < lastSteps[$1] } }

  /// Nil while none of the scene's code is running.
  func stamp(at time: @autoclosure () -> Double) -> Stamp? {
    guard isInCode else { return nil }
    let top: Frame = stack[depth]
    let app: Int? = top.site < appSites ? nil : (1..<depth).last { stack[$0].site < appSites }
    return Stamp(site: top.site, appSite: app.map { stack[$0].site }, entry: top.entry, time: time())
  }

  func endTurn() { unwind(to: 0) }

  func startTouch() { touchStep = steps }

  func during(_ new: CodeTurn.Occasion, _ work: () -> Void) {
    let outer: (CodeTurn.Occasion?, Int) = (occasion, occasionDepth)
    (occasion, occasionDepth) = (new, depth)
    work()
    (occasion, occasionDepth) = outer
  }

  // MARK: The stack

  private func enter(_ number: Int) -> Ticket {
    let (function, caller): (Site, Frame) = (site(number), stack[depth])
    let isEntry: Bool = depth == 0 || depth == occasionDepth
    let call: Int = isEntry ? openCall(of: function) : caller.call
    if depth == Self.recursionDepth { Self.recursingSite = caller.site }
    (depth, steps, Self.entries) = (depth &+ 1, steps &+ 1, Self.entries &+ 1)
    if depth == stack.indices.upperBound { stack.grow(to: 2 * depth) }
    stack[depth] = Frame(
      serial: Self.entries, entry: isEntry ? function : caller.entry, site: function, call: call,
      passable: caller.passable, exit: caller.passable)
    if isWorthTelling(function) || isEntry, call >= 0 {
      calls.count(function, in: call, calledBy: depth == 1 ? nil : caller.site)
    }
    Self.latestSite = function
    return Ticket(function: number, depth: depth, serial: Self.entries)
  }

  @inline(__always)
  private func reach(_ number: Int, with ticket: inout Ticket) {
    let (serial, call): (Int, Int) = (stack[depth].serial, stack[depth].call)
    // This is the way of a statement in a loop.
    guard ticket.serial == serial, number < appSites, calls.isCounting(number, in: call) else {
      return reachAnew(number, with: &ticket)
    }
    calls.count(number, in: call)
    move(to: number)
    lastSteps[number] = steps
  }

  @inline(never)
  private func reachAnew(_ number: Int, with ticket: inout Ticket) {
    // An `async` function goes on in a later turn, where it is entered anew.
    if holds(ticket) { unwind(to: ticket.depth) } else { ticket = enter(ticket.function) }
    let (site, call): (Site, Int) = (site(number), stack[depth].call)
    move(to: site)
    if isWorthTelling(site), call >= 0 { calls.count(site, in: call) }
  }

  @inline(__always)
  private func move(to site: Site) {
    let (depth, exit): (Int, Passable) = (depth, stack[depth].exit)
    (stack[depth].site, stack[depth].passable) = (site, exit)
    (Self.latestSite, Self.latestPassable) = (site, exit)
    steps &+= 1
  }

  private func isCut(leaves: Bool) -> Bool {
    guard isInCode else { return false }
    let here: Passable = (stack[depth].site, steps)
    if !detours.cuts.isEmpty, let cut = detours.cuts.first(where: { $0.site == here.site && $0.step <= here.step }) {
      onSceneThread { engine.note(cut.guess) }
      return true
    }
    guard detours.isAllowed else { return false }
    (stack[depth].passable, Self.latestPassable) = (here, here)
    if leaves { stack[depth].exit = here }
    return false
  }

  @inline(__always)
  private func read(_ operand: Int) -> Int? {
    guard let call = stack[depth].call >= 0 ? stack[depth].call : calls.latest else { return nil }
    return calls.slot(of: site(operand), in: call)
  }

  @inline(__always)
  private func unwind(to outer: Int) {
    depth = outer
    (Self.latestSite, Self.latestPassable) = (stack[outer].site, stack[outer].passable)
    if outer <= Self.recursionDepth { Self.recursingSite = -1 }
  }

  @inline(__always)
  private func holds(_ ticket: Ticket) -> Bool { ticket.depth <= depth && stack[ticket.depth].serial == ticket.serial }

  @inline(never)
  private func openCall(of function: Site) -> Int {
    guard let owners = onSceneThread({ engine.tracer.recordsSearches ? engine.tracer.owners : nil }) else { return -1 }
    return calls.open(function, on: depth == occasionDepth ? occasion : nil, owners: owners)
  }

  /// A library runs far more than an app, so each of its statements is told of only once a touch.
  @inline(__always)
  private func isWorthTelling(_ site: Site) -> Bool {
    let isFirst: Bool = lastSteps[site] <= touchStep
    lastSteps[site] = steps
    if isFirst { isNovel = true }
    return isFirst || site < appSites
  }

  @inline(__always)
  private func site(_ number: Int) -> Site { number < appSites ? number : librarySite(number) }

  @inline(never)
  private func librarySite(_ number: Int) -> Site {
    libraries.first { $0.numbers.contains(number) }.map { $0.start + number - $0.numbers.lowerBound } ?? 0
  }
}
