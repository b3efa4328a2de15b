import TouchKit
import TouchSupport

/// Reads what a `WireEncoder` wrote. A signal can cut a message short, so each tag and length is checked.
final class WireDecoder: Decoder {
  let userInfo: [CodingUserInfoKey: Any]
  private let bytes: UnsafeRawBufferPointer
  private var cursor: Int = 0

  private static var damage: InputError { InputError("a message from a scene's process was damaged. Try again.") }

  private init(_ bytes: UnsafeRawBufferPointer, userInfo: [CodingUserInfoKey: Any]) {
    (self.bytes, self.userInfo) = (bytes, userInfo)
  }

  static func decode<Value: Decodable>(
    _ type: Value.Type = Value.self, from line: Data, userInfo: [CodingUserInfoKey: Any] = [:]
  ) throws -> Value {
    guard let bytes = Data(base64Encoded: line) else { throw damage }
    return try bytes.withUnsafeBytes { try WireDecoder($0, userInfo: userInfo).decode(type) }
  }

  static func decodeTurn(from line: Data) throws -> TraceEvent {
    guard let bytes = Data(base64Encoded: line), let event = try? TraceEvent(packedTurn: bytes) else { throw damage }
    return event
  }

  var codingPath: [any CodingKey] { [] }

  func container<Key: CodingKey>(keyedBy type: Key.Type) throws -> KeyedDecodingContainer<Key> {
    try take(.fields)
    return KeyedDecodingContainer(Fields(decoder: self, dictionaryKeys: Key.isOfDictionary ? try takeKeys() : nil))
  }

  func unkeyedContainer() throws -> any UnkeyedDecodingContainer {
    try take(.list)
    return List(decoder: self, length: try takeCount())
  }

  func singleValueContainer() -> any SingleValueDecodingContainer { self }

  private func skips(_ tag: WireTag) -> Bool {
    guard cursor < bytes.count, bytes[cursor] == tag.rawValue else { return false }
    cursor += 1
    return true
  }

  private func take(_ tag: WireTag) throws { guard skips(tag) else { throw Self.damage } }

  private func take(bytes count: Int) throws -> UnsafeRawBufferPointer {
    guard count <= bytes.count - cursor else { throw Self.damage }
    defer { cursor += count }
    return UnsafeRawBufferPointer(rebasing: bytes[cursor..<cursor + count])
  }

  private func takeCount() throws -> Int {
    Int(try take(bytes: MemoryLayout<UInt32>.size).loadUnaligned(as: UInt32.self))
  }

  /// Looks through a dictionary, and comes back to its first entry.
  private func takeKeys<Key: CodingKey>() throws -> [Key] {
    let (count, start): (Int, Int) = (try takeCount(), cursor)
    defer { cursor = start }
    return try (0..<count).compactMap { _ in
      let key: String = try decode(String.self)
      _ = try take(bytes: takeCount())
      return Key(stringValue: key)
    }
  }

  private func takeArray<Number: BitwiseCopyable>(of type: Number.Type) throws -> [Number] {
    let (block, size): (UnsafeRawBufferPointer, Int) = (try take(block: .block), MemoryLayout<Number>.stride)
    return (0..<block.count / size).map { block.loadUnaligned(fromByteOffset: $0 * size, as: type) }
  }

  private func take(block tag: WireTag) throws -> UnsafeRawBufferPointer {
    try take(tag)
    return try take(bytes: takeCount())
  }
}

extension WireDecoder: SingleValueDecodingContainer {
  func decodeNil() -> Bool { skips(.absent) }

  func decode<Value: Decodable>(_ type: Value.Type) throws -> Value {
    if isPlain(type) {
      try take(.plain)
      return try take(bytes: MemoryLayout<Value>.size).loadUnaligned(as: type)
    }
    if type == String.self { return unsafeBitCast(String(decoding: try take(block: .text), as: UTF8.self), to: type) }
    if type == [Int].self { return unsafeBitCast(try takeArray(of: Int.self), to: type) }
    if type == [Double].self { return unsafeBitCast(try takeArray(of: Double.self), to: type) }
    if type == Data.self { return unsafeBitCast(Data(try take(block: .block)), to: type) }
    return try Value(from: self)
  }
}

extension WireDecoder {
  private struct Fields<Key: CodingKey>: KeyedDecodingContainerProtocol {
    let decoder: WireDecoder
    /// In the order in which the values must be read.
    let dictionaryKeys: [Key]?

    var codingPath: [any CodingKey] { [] }

    /// Of the other types only an enumeration asks, and it gets its case.
    var allKeys: [Key] {
      if let dictionaryKeys { return dictionaryKeys }
      let start: Int = decoder.cursor
      defer { decoder.cursor = start }
      return (try? decoder.decode(String.self)).flatMap(Key.init(stringValue:)).map { [$0] } ?? []
    }

    func contains(_ key: Key) -> Bool { true }
    func decodeNil(forKey key: Key) -> Bool { decoder.decodeNil() }

    func decode<Value: Decodable>(_ type: Value.Type, forKey key: Key) throws -> Value {
      if dictionaryKeys != nil { _ = try (decoder.take(block: .text), decoder.takeCount()) }
      return try decoder.decode(type)
    }

    func nestedContainer<Inner: CodingKey>(keyedBy type: Inner.Type, forKey key: Key) throws
      -> KeyedDecodingContainer<Inner>
    {
      _ = try decoder.take(block: .text)
      return try decoder.container(keyedBy: type)
    }

    func nestedUnkeyedContainer(forKey key: Key) throws -> any UnkeyedDecodingContainer {
      try decoder.unkeyedContainer()
    }
    func superDecoder() -> any Decoder { decoder }
    func superDecoder(forKey key: Key) -> any Decoder { decoder }
  }

  private struct List: UnkeyedDecodingContainer {
    let decoder: WireDecoder
    let length: Int
    private(set) var currentIndex: Int = 0

    var codingPath: [any CodingKey] { [] }
    /// Each element takes a byte at least, so a false count reserves no more than the message holds.
    var count: Int? { min(length, decoder.bytes.count) }
    var isAtEnd: Bool { currentIndex >= length }

    mutating func decodeNil() -> Bool {
      guard decoder.decodeNil() else { return false }
      currentIndex += 1
      return true
    }

    mutating func decode<Value: Decodable>(_ type: Value.Type) throws -> Value { try next().decode(type) }
    mutating func nestedContainer<Inner: CodingKey>(keyedBy type: Inner.Type) throws -> KeyedDecodingContainer<Inner> {
      try next().container(keyedBy: type)
    }
    mutating func nestedUnkeyedContainer() throws -> any UnkeyedDecodingContainer { try next().unkeyedContainer() }
    mutating func superDecoder() throws -> any Decoder { try next() }

    private mutating func next() throws -> WireDecoder {
      guard !isAtEnd else { throw WireDecoder.damage }
      currentIndex += 1
      return decoder
    }
  }
}
