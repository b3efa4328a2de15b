import Foundation

/// Writes values as their bytes, for a process of the same build.
struct Packer {
  private var bytes: [UInt8] = []

  init() { bytes.reserveCapacity(512) }

  var data: Data { Data(bytes) }

  mutating func put<Plain>(_ value: Plain) {
    precondition(_isPOD(Plain.self))
    withUnsafeBytes(of: value) { bytes += $0 }
  }

  mutating func put(text: String) {
    put(text.utf8.count)
    bytes += text.utf8
  }

  mutating func put(numbers: [Int]) {
    put(numbers.count)
    numbers.withUnsafeBytes { bytes += $0 }
  }

  mutating func put<Items: Collection>(_ items: Items, each putOne: (inout Packer, Items.Element) -> Void) {
    put(items.count)
    for item in items { putOne(&self, item) }
  }
}

/// Reads what a `Packer` wrote, in the same order.
struct Unpacker {
  /// A signal can cut a message short.
  struct Shortage: Error {}

  var rest: UnsafeRawBufferPointer

  mutating func take<Plain>() throws -> Plain {
    try take(bytes: MemoryLayout<Plain>.size).loadUnaligned(as: Plain.self)
  }

  mutating func text() throws -> String { String(decoding: try take(bytes: count()), as: UTF8.self) }

  mutating func numbers() throws -> [Int] { try list { try $0.take() } }

  mutating func list<Item>(_ takeOne: (inout Unpacker) throws -> Item) throws -> [Item] {
    try (0..<count()).map { _ in try takeOne(&self) }
  }

  mutating func table<Value>(_ takeOne: (inout Unpacker) throws -> Value) throws -> [Int: Value] {
    let count: Int = try count()
    var all = [Int: Value](minimumCapacity: count)
    for _ in 0..<count {
      let key: Int = try take()
      all[key] = try takeOne(&self)
    }
    return all
  }

  /// Each item takes a byte at least.
  private mutating func count() throws -> Int {
    let count: Int = try take()
    guard (0...rest.count).contains(count) else { throw Shortage() }
    return count
  }

  private mutating func take(bytes count: Int) throws -> UnsafeRawBufferPointer {
    guard count <= rest.count else { throw Shortage() }
    defer { rest = UnsafeRawBufferPointer(rebasing: rest[count...]) }
    return UnsafeRawBufferPointer(rebasing: rest[..<count])
  }
}
