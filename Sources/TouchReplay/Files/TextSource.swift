/// Reads a file in pieces, as UTF-8. A byte-order mark is dropped and UTF-16 is converted.
package final class TextSource {
  private enum Encoding { case utf8, utf16(isBigEndian: Bool) }

  package let name: String
  private let handle: FileHandle?
  private var encoding: Encoding?
  private var undecoded: [UInt8]
  private var buffer: [UInt8] = []
  private var cursor: Int = 0
  private var isExhausted: Bool = false
  private var endedWithReturn: Bool = false

  /// The path `-` is standard input.
  package init(path: String) throws {
    name = path == "-" ? "standard input" : path
    undecoded = []
    guard path != "-" else {
      handle = .standardInput
      return
    }
    let descriptor: Int32 = open(path, O_RDONLY | O_CLOEXEC)
    guard descriptor >= 0 else { throw InputError("cannot be read: \(systemError()). Check the path.", file: path) }
    handle = FileHandle(fileDescriptor: descriptor, closeOnDealloc: true)
  }

  package init(bytes: [UInt8], name: String) {
    (self.name, handle, undecoded) = (name, nil, bytes)
  }

  /// The start of the text, which is left to be read.
  package func peek(_ count: Int) throws -> ArraySlice<UInt8> {
    while buffer.count - cursor < count, try fill() {}
    return buffer[cursor...].prefix(count)
  }

  package func readAll() throws -> [UInt8] {
    while try fill() {
      guard buffer.count - cursor <= Limit.fileBytes else {
        throw InputError("is larger than the limit of 64 MB. Cut a part out.", file: name)
      }
    }
    return cursor == 0 ? buffer : Array(buffer[cursor...])
  }

  /// The next line, and whether a line break ended it. Any of LF, CRLF and CR is a break.
  package func readLine() throws -> (bytes: [UInt8], isWhole: Bool)? {
    var searched: Int = 0
    while true {
      if endedWithReturn, cursor < buffer.count {
        if buffer[cursor] == 10 { cursor += 1 }
        endedWithReturn = false
      }
      let end: Int? = buffer[(cursor + searched)...].firstIndex { $0 == 10 || $0 == 13 }
      searched = (end ?? buffer.count) - cursor
      guard searched <= Limit.fileBytes else { throw InputError("the line is longer than the limit of 64 MB.") }
      guard try end != nil || !fill() else { continue }
      guard end != nil || searched > 0 else { return nil }
      defer { cursor += searched + (end == nil ? 0 : 1) }
      endedWithReturn = end.map { buffer[$0] == 13 } ?? false
      return (Array(buffer[cursor..<cursor + searched]), end != nil)
    }
  }

  private func fill() throws -> Bool {
    guard !isExhausted else { return false }
    buffer.removeFirst(cursor)
    cursor = 0
    var count: Int = 0
    if let handle {
      var chunk: [UInt8] = [UInt8](repeating: 0, count: 1 << 16)
      repeat { count = read(handle.fileDescriptor, &chunk, chunk.count) } while count < 0 && errno == EINTR
      guard count >= 0 else { throw InputError("cannot be read: \(systemError()). Give a file.", file: name) }
      undecoded += chunk[..<count]
    }
    isExhausted = count == 0
    if encoding != nil || undecoded.count >= 4 || isExhausted { decode() }
    return true
  }

  private func decode() {
    encoding = encoding ?? detectEncoding()
    guard case .utf16(let isBigEndian) = encoding else {
      buffer += undecoded
      return undecoded.removeAll(keepingCapacity: true)
    }
    var units: [UInt16] = (0..<undecoded.count / 2).map {
      UInt16(undecoded[2 * $0 + (isBigEndian ? 0 : 1)]) << 8 | UInt16(undecoded[2 * $0 + (isBigEndian ? 1 : 0)])
    }
    if !isExhausted, let last = units.last, UTF16.isLeadSurrogate(last) { units.removeLast() }
    buffer += String(decoding: units, as: UTF16.self).utf8
    undecoded.removeFirst(units.count * 2)
  }

  private func detectEncoding() -> Encoding {
    let marks: [([UInt8], Encoding)] = [
      ([0xef, 0xbb, 0xbf], .utf8), ([0xff, 0xfe], .utf16(isBigEndian: false)),
      ([0xfe, 0xff], .utf16(isBigEndian: true)),
    ]
    if let (mark, found) = marks.first(where: { undecoded.starts(with: $0.0) }) {
      undecoded.removeFirst(mark.count)
      return found
    }
    guard undecoded.count >= 2, (undecoded[0] == 0) != (undecoded[1] == 0) else { return .utf8 }
    return .utf16(isBigEndian: undecoded[0] == 0)
  }
}

func systemError() -> String { String(cString: strerror(errno)).lowercased() }
