import TouchKit

/// What the app's code did during a touch, and after it until the next.
struct Conduct {
  /// Code set a scroll view's offset.
  struct Jump {
    let view: String
    let from: CGPoint, to: CGPoint
    let stamp: Stamp
  }

  /// A display link can run for ever. Past this many of a kind, sites are only counted.
  private static let mostKept: Int = 2000

  private(set) var counts: [Site: Int] = [:]
  private(set) var calls: [(time: Double, call: CodeTurn.Call)] = []
  private(set) var writes: [CodeTurn.Write] = []
  private(set) var moves: [(time: Double, move: CodeTurn.Move)] = []
  private(set) var retargets: [CodeTurn.Retarget] = []
  private(set) var reloads: [CodeTurn.Reload] = []
  private(set) var parkings: [CodeTurn.Parking] = []
  private(set) var heldTimer: (time: Double, starter: Stamp)?
  private(set) var jumps: [Jump] = []
  /// The statements that pushed, presented or took away a screen.
  var screenChanges: [Stamp] = []
  /// The controls' events that end a touch or tell of a value, each with the statement that was running.
  private(set) var sends: [(view: String, event: UIControl.Event, stamp: Stamp?)] = []

  mutating func add(_ turn: CodeTurn, at time: Double) {
    for call in turn.calls {
      let known: Int = counts.count
      for (site, count) in zip(call.sites, call.counts) { counts[site, default: 0] += count }
      if counts.count > known || calls.count < Self.mostKept { calls.append((time, call)) }
    }
    if writes.count < Self.mostKept { writes += turn.writes }
    if moves.count < Self.mostKept { for move in turn.moves { moves.append((time, move)) } }
    if reloads.count < Self.mostKept { reloads += turn.reloads }
    if parkings.count < Self.mostKept { parkings += turn.parkings }
    heldTimer = heldTimer ?? turn.heldTimers.first.map { (time, $0) }
    retargets += turn.retargets
  }

  mutating func add(_ event: UIControl.Event, of view: String, at stamp: Stamp?) {
    if event.isFiring, sends.count < Self.mostKept { sends.append((view, event, stamp)) }
  }

  mutating func add(_ jump: Jump) { if jumps.count < Self.mostKept { jumps.append(jump) } }
}
