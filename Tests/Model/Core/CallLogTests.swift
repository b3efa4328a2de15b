@testable import TestSupport
@testable import TouchKit

/// How the statements and values of one turn are counted.
@MainActor
struct CallLogTests {
  @Test func aHelperThatTwoHandlersShareIsCountedUnderEachAndAnewInTheNextTurn() {
    var log = CallLog(sites: 9)
    let (first, second) = (log.open(0, on: nil, owners: []), log.open(1, on: nil, owners: []))
    for call in [first, second, first, first] {
      log.count(5, in: call, calledBy: call + 2)
      log.read(call, of: 6, in: call)
    }
    let calls = log.close()
    #expect(calls.map(\.counts) == [[3], [1]] && calls.map(\.callers) == [[5: 2], [5: 3]])
    #expect(calls.map(\.values) == [[6: .number(0)], [6: .number(1)]])
    log.count(5, in: log.open(0, on: nil, owners: []))
    #expect(log.close().map(\.counts) == [[1]])
  }

  @Test func aLongLoopLosesItsOwnValueAndNoOther() {
    var log = CallLog(sites: 9)
    let call = log.open(0, on: nil, owners: [])
    for index in 0..<5000 { log.read(index, of: 1, in: call) }
    log.read(UIGestureRecognizer.State.cancelled, of: 2, in: call)
    #expect(log.close().first?.values == [2: .option("cancelled")])
  }
}

extension CallLog {
  fileprivate mutating func read(_ value: some Any, of operand: Site, in call: Int) {
    if let slot = slot(of: operand, in: call) { keep(CodeValue(value), in: slot) }
  }
}
