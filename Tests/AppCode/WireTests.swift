import Foundation

@testable import AppHost
@testable import TestSupport
@testable import TouchKit

/// The coding of messages between the program and a scene's process.
struct WireTests {
  private struct Empty: Codable, Equatable {}

  private struct Gaps: Codable, Equatable {
    var flag: Bool?, text: String?, real: Double?, small: Float?, whole: Int?, byte: UInt8?, wide: UInt64?
    var list: [String]?, nothing: Empty?
    var last = "end"
  }

  private indirect enum Shape: Codable, Equatable {
    case none
    case named(String, size: Int?)
    case pair(Shape, Shape?)
  }

  private func crosses<Value: Codable & Equatable>(_ value: Value) throws -> Bool {
    let line = try WireEncoder.encode(value)
    return try !line.contains(10) && WireDecoder.decode(from: line) == value
  }

  @Test func aFieldThatIsNilDoesNotShiftTheOthers() throws {
    #expect(try crosses(Gaps()))
    #expect(try crosses([Gaps(flag: false, real: 0, byte: 0, nothing: Empty()), Gaps(text: "", whole: -1, list: [])]))
  }

  @Test func containersAndFoundationsTypesCrossWhole() throws {
    #expect(
      try crosses([Shape.none, .named("a\n\0é", size: nil), .pair(.named("", size: 2), nil), .pair(.none, Shape.none)]))
    #expect(try crosses(["a": [1: ["x"], -1: []], "": [:]] as [String: [Int: [String]]]))
    #expect(try crosses([nil, 1, nil] as [Int?]) && crosses([[], [0.5, .infinity]] as [[Double]]))
    #expect(try crosses(IndexPath(indexes: [1, 2])) && crosses(Data([0, 10, 255])) && crosses(Set(["a", "b"])))
    #expect(try WireDecoder.decode(Double.self, from: WireEncoder.encode(Double.nan)).isNaN)
  }

  @Test func aValueCanBeReadAsAnOptional() throws {
    #expect(try WireDecoder.decode(Int32?.self, from: WireEncoder.encode(7 as Int32)) == 7)
  }

  @Test func aMessageThatWasCutShortIsAnError() throws {
    let whole = try #require(Data(base64Encoded: WireEncoder.encode(["a": [Gaps(text: "x", list: ["y"])]])))
    for length in 0..<whole.count {
      let read = try? WireDecoder.decode([String: [Gaps]].self, from: whole.prefix(length).base64EncodedData())
      #expect(read == nil, "\(length)")
    }
  }

  private static let stamp = Stamp(site: 9, appSite: 2, entry: 1, time: 16)

  private var usualTurn: CodeTurn {
    let values: [CodeValue] = [
      .flag(true), .number(0.5), .point(at(1, 2)), .path([1, 2]), .option("began"), .directions(4), .view("é\n"),
      .absent,
    ]
    var turn = CodeTurn()
    turn.calls = [.recognizer("pan", .changed), .control("buy", .touchUpInside), nil].map {
      CodeTurn.Call(
        entry: 1, occasion: $0, owners: [4], sites: [1, 2], counts: [3, 5], callers: [7: 2, 8: 1],
        values: Dictionary(uniqueKeysWithValues: zip(3..., values)))
    }
    turn.writes = [CodeTurn.Write(subject: "card", property: "alpha", stamp: Self.stamp)]
    turn.moves = [
      CodeTurn.Move(
        view: "card", isLayer: true, from: CGRect(x: 1, y: 2, width: 3, height: 4), to: .zero, oldTransform: nil,
        newTransform: .identity, isAnimated: false, isConstrained: true, stamp: Self.stamp, former: nil)
    ]
    turn.heldTimers = [Self.stamp]
    return turn
  }

  private func json(_ event: TraceEvent) throws -> Data {
    let encoder = JSONEncoder()
    encoder.outputFormatting = .sortedKeys
    return try encoder.encode(event)
  }

  @Test func aUsualTurnIsPackedWhole() throws {
    for turn in [usualTurn, CodeTurn()] {
      let event = TraceEvent(time: 16, detail: .code(turn), owners: [4], stamp: Self.stamp)
      let packed = try #require(event.packedTurn)
      #expect(try json(TraceEvent(packedTurn: packed)) == json(event))
      #expect((0..<packed.count).allSatisfy { (try? TraceEvent(packedTurn: packed.prefix($0))) == nil })
    }
  }

  @Test func aTurnWithARarePartCrossesAsAnyEventDoes() throws {
    var turn = usualTurn
    turn.parkings = [
      CodeTurn.Parking(view: "list", stamp: Self.stamp, offset: at(1, 2), reachable: .zero, start: .zero)
    ]
    let event = TraceEvent(time: 16, detail: .code(turn))
    #expect(event.packedTurn == nil)
    #expect(try json(WireDecoder.decode(from: WireEncoder.encode(event))) == json(event))
  }
}
