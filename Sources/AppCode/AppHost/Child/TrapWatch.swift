import TouchKit
import TouchSupport

/// Tells the parent which statement trapped. A backtrace can lack the very frame that did, as when a cast fails, or
/// lack them all, as when the stack overflows inside `malloc`.
enum TrapWatch {
  private static let signals: [Int32] = [SIGILL, SIGTRAP, SIGABRT, SIGSEGV]
  private static let fieldWidth: Int = 20

  // A signal's handler can capture nothing, and must not allocate.
  private nonisolated(unsafe) static var descriptor: Int32 = -1
  private nonisolated(unsafe) static var report = UnsafeMutableBufferPointer<UInt8>(start: nil, count: 0)
  /// Those of Swift's backtracer, by signal.
  private nonisolated(unsafe) static let formerActions = UnsafeMutablePointer<sigaction>.allocate(capacity: 32)

  static func start(reportingTo reports: Int32) {
    let blanks: [UInt8] = Array(repeatElement(.space, count: fieldWidth))
    let line: [UInt8] =
      HostReport.marker + [HostReport.trap.rawValue] + blanks + blanks + blanks + [.lineFeed]
    descriptor = reports
    report = .allocate(capacity: line.count)
    _ = report.initialize(from: line)
    for number in signals {
      var action = sigaction()
      sigaction(number, nil, formerActions + Int(number))
      signal(number) { TrapWatch.handle($0) }
      // After an overflow there is room only on the stack that the backtracer has set aside.
      sigaction(number, nil, &action)
      action.sa_flags |= SA_ONSTACK
      sigaction(number, &action, nil)
    }
  }

  /// The faulting instruction runs again when this returns, and so comes to the backtracer.
  private static func handle(_ number: Int32) {
    let (kind, site): (HostReport, Site) =
      number == SIGSEGV ? (.overflow, CodeTrail.recursingSite) : (.trap, CodeTrail.latestSite)
    if site >= 0 {
      report[report.count - 2 - 3 * fieldWidth] = kind.rawValue
      fill(site, in: 0)
      fill(CodeTrail.latestPassable.site, in: 1)
      fill(CodeTrail.latestPassable.step, in: 2)
      _ = write(descriptor, report.baseAddress, report.count)
    }
    sigaction(number, formerActions + Int(number), nil)
    if number == SIGABRT { raise(number) }
  }

  private static func fill(_ number: Int, in field: Int) {
    var (rest, index): (Int, Int) = (number, report.count - 2 - (2 - field) * fieldWidth)
    repeat {
      report[index] = UInt8(ascii: "0") + UInt8(rest % 10)
      (rest, index) = (rest / 10, index - 1)
    } while rest > 0
  }
}
