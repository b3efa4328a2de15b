/// Counts the sites that run in one turn, under the functions that UIKit called.
///
/// Every statement of a scene passes through here, so a site that has run before is found with no hashing.
struct CallLog: ~Copyable {
  private struct Reading {
    let operand: Site, call: Int
    var value: CodeValue?
  }

  /// Where a site was last noted: in which call of the whole run, and where among its sites or among the readings.
  private struct Place {
    var call: Int = -1, slot: Int = 0
    /// How often an operand has been read in the turn, or a statement has run since that was added to its call.
    var count: Int = 0
  }

  /// An operand in a loop is not looked at more often than this in one turn.
  private static let mostReadings: Int = 100
  private static let usualSites: Int = 8

  private var calls: [CodeTurn.Call] = []
  /// How many calls the turns before had.
  private var earlierCalls: Int = 0
  private let places: PlainArray<Place>
  private var readings: [Reading] = []
  private(set) var latest: Int?

  init(sites: Int) { places = PlainArray(repeating: Place(), count: sites) }

  mutating func open(_ entry: Site, on occasion: CodeTurn.Occasion?, owners: [Int]) -> Int {
    latest = calls.lastIndex { $0.entry == entry && $0.occasion == occasion }
    if let latest { return latest }
    latest = calls.count
    calls.append(CodeTurn.Call(entry: entry, occasion: occasion, owners: owners))
    calls[calls.count - 1].sites.reserveCapacity(Self.usualSites)
    calls[calls.count - 1].counts.reserveCapacity(Self.usualSites)
    return calls.count - 1
  }

  @inline(__always)
  mutating func count(_ site: Site, in call: Int, calledBy caller: Site? = nil) {
    if !isCounting(site, in: call) { place(site, in: call, calledBy: caller) }
    places[site].count &+= 1
  }

  /// Whether the site was last noted in this call.
  @inline(__always)
  func isCounting(_ site: Site, in call: Int) -> Bool { call >= 0 && places[site].call == earlierCalls &+ call }

  /// Notes that an operand is read. The result is where its value is to be kept, if it is.
  @inline(__always)
  mutating func slot(of operand: Site, in call: Int) -> Int? {
    if !isCounting(operand, in: call) { place(operand: operand, in: call) }
    places[operand].count &+= 1
    let place: Place = places[operand]
    if place.count == Self.mostReadings + 1 { keep(nil, in: place.slot) }
    return place.count <= Self.mostReadings ? place.slot : nil
  }

  @inline(never)
  mutating func keep(_ value: CodeValue?, in slot: Int) { readings[slot].value = value }

  mutating func close() -> [CodeTurn.Call] {
    guard latest != nil else { return [] }
    for call in calls.indices { for index in calls[call].sites.indices { addCount(of: calls[call].sites[index]) } }
    if calls.count == 1 { calls[0].values.reserveCapacity(readings.count) }
    for reading in readings { calls[reading.call].values[reading.operand] = reading.value }
    readings.removeAll(keepingCapacity: true)
    defer { (earlierCalls, calls, latest) = (earlierCalls + calls.count, [], nil) }
    return calls
  }

  @inline(never)
  private mutating func place(_ site: Site, in call: Int, calledBy caller: Site?) {
    addCount(of: site)
    let known: Int? = places[site].call < earlierCalls ? nil : calls[call].sites.firstIndex(of: site)
    places[site] = Place(call: earlierCalls + call, slot: known ?? calls[call].sites.count)
    guard known == nil else { return }
    calls[call].sites.append(site)
    calls[call].counts.append(0)
    if let caller { calls[call].callers[site] = caller }
  }

  private mutating func addCount(of site: Site) {
    let place: Place = places[site]
    guard place.count > 0 else { return }
    calls[place.call - earlierCalls].counts[place.slot] += place.count
    places[site].count = 0
  }

  @inline(never)
  private mutating func place(operand: Site, in call: Int) {
    let isNew: Bool = places[operand].call < earlierCalls
    let known: Int? = isNew ? nil : readings.firstIndex { $0.operand == operand && $0.call == call }
    let count: Int = isNew ? 0 : min(places[operand].count, Self.mostReadings)
    places[operand] = Place(call: earlierCalls + call, slot: known ?? readings.count, count: count)
    if known == nil { readings.append(Reading(operand: operand, call: call)) }
  }
}
