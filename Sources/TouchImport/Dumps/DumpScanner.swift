@_exported import TouchReplay

/// One `<Class: 0xADDRESS; key = value; …>` of a debugger's output.
struct DumpRow {
  let line: Int
  let className: String
  let address: String?
  /// The text between the row before and this one, from the last line break.
  let prefix: String
  var fields: [String: String] = [:]
  var isLayer: Bool = false

  var bars: Int { prefix.utf8.count { $0 == UInt8(ascii: "|") } }
  var isRecognizer: Bool { fields["frame"] == nil && fields["state"] != nil && fields["view"] != nil }

  /// The numbers in a field, whatever brackets and separators it has.
  func numbers(_ key: String, count: Int) -> [CGFloat]? {
    guard let text = fields[key], count == 1 || text.contains(where: ")}]".contains) else { return nil }
    let found: [Double] = text.split { "(){}[];,".contains($0) || $0.isWhitespace }.prefix(count).compactMap {
      Double($0)
    }
    return found.count == count && found.allSatisfy { abs($0) <= Limit.coordinate } ? found.map { CGFloat($0) } : nil
  }
}

/// Finds the rows in pasted text. It goes by the brackets and not by lines, since pastes join, wrap and prefix them.
struct DumpScanner {
  /// Quotes in text are not escaped, so text ends where one of these keys follows a quote.
  private static let keysAfterText: [[UInt8]] = [
    "clipsToBounds", "alpha", "hidden", "opaque", "autoresize", "userInteractionEnabled", "layer", "tag", "tintColor",
    "gestureRecognizers", "backgroundColor", "transform", "animations", "anchorPoint", "autoresizesSubviews",
  ].map { Array($0.utf8) }

  /// A row whose brackets stay open for longer than this was cut short.
  private static let longestField: Int = 100_000

  private let bytes: [UInt8]
  private var index: Int = 0
  private var line: Int = 1

  static func rows(in text: String) throws -> [DumpRow] {
    var scanner: DumpScanner = DumpScanner(bytes: Paste.restored(Array(text.utf8)))
    var rows: [DumpRow] = []
    while let row = scanner.nextRow() {
      rows.append(row)
      guard rows.count <= Limit.views + 1000 else { throw InputError(Limit.tooManyViews, line: row.line) }
    }
    return rows
  }

  private mutating func nextRow() -> DumpRow? {
    var prefixStart: Int = index
    while index < bytes.count, !startsRow(at: index) {
      if isLineBreak(at: index) { prefixStart = index + 1 }
      step()
    }
    guard index < bytes.count else { return nil }
    let (prefix, firstLine): (String, Int) = (string(max(prefixStart, index - 2000)..<index), line)
    index += 1
    let parts: [String] = readParts()
    let head: [Substring] = parts[0].split { $0 == ":" || $0 == " " }
    var row: DumpRow = DumpRow(
      line: firstLine, className: String(parts[0].prefix { $0 != ":" && $0 != " " }),
      address: head.first { $0.hasPrefix("0x") }.map(String.init), prefix: prefix)
    for part in parts.dropFirst() {
      guard let mark = part.utf8.firstIndex(where: { $0 == 61 || $0 == 58 }) else { continue }
      let key: String = String(part[..<mark].split(whereSeparator: \.isWhitespace).last ?? "")
      if row.fields[key] == nil {
        row.fields[key] = part[mark...].dropFirst().trimmingCharacters(in: .whitespacesAndNewlines)
      }
    }
    row.isLayer =
      bytes[index...].starts(with: " (layer)".utf8) || (row.fields["frame"] == nil && row.className.hasSuffix("Layer"))
    return row
  }

  /// The pieces between the row's own semicolons. A row that is cut short ends where the next begins.
  private mutating func readParts() -> [String] {
    var parts: [String] = []
    var (start, angles, brackets, braces): (Int, Int, Int, Int) = (index, 1, 0, 0)
    var lastBreak: (index: Int, line: Int)?
    var textsLeft: Int = 4
    while index < min(bytes.count, start + Self.longestField) {
      let byte: UInt8 = bytes[index]
      if byte == 60, braces == 0 || !parts.contains(where: { $0.contains("state") }), startsRow(at: index),
        hasRowPrefix(at: index)
      {
        let bars: Int = bytes[start..<index].reversed().prefix { $0 == 32 || $0 == 124 }.count
        (index, line) = lastBreak ?? (index - bars, line)
        return parts + [string(min(start, index)..<index)]
      }
      if isLineBreak(at: index) { lastBreak = (index, line) }
      switch Unicode.Scalar(byte) {
      case "'" where textsLeft > 0 && bytes[start..<index].reversed().starts(with: "text = ".utf8.reversed()):
        textsLeft -= 1
        skipText()
      case "<": angles += 1
      case ">" where bytes[index - 1] != 45: angles -= 1
      case "(", "[": brackets += 1
      case ")", "]": brackets = max(brackets - 1, 0)
      case "{": braces += 1
      case "}": braces = max(braces - 1, 0)
      case ";" where angles == 1 && brackets + braces == 0 && parts.count < 200:
        parts.append(string(start..<index))
        (start, lastBreak) = (index + 1, nil)
      default: break
      }
      step()
      if angles == 0 { return parts + [string(start..<index - 1)] }
    }
    return parts + [string(start..<index)]
  }

  /// Moves to the quote that ends a text, if there is one before the next row.
  private mutating func skipText() {
    for place in bytes.indices.dropFirst(index + 1).prefix(4000) {
      if bytes[place] == 60, startsRow(at: place), hasRowPrefix(at: place) { return }
      guard bytes[place] == 39 else { continue }
      let rest: ArraySlice<UInt8> = bytes[(place + 1)...]
      let isBeforeKey: Bool =
        rest.starts(with: "; ".utf8) && Self.keysAfterText.contains { rest.dropFirst(2).starts(with: $0 + [32, 61]) }
      guard isBeforeKey || rest.starts(with: ">\n".utf8) || rest.elementsEqual([62]) else { continue }
      while index < place { step() }
      return
    }
  }

  /// `<Name:`, `<Name;` or `<Name>`, where it is not the value of a key.
  private func startsRow(at place: Int) -> Bool {
    guard bytes[place] == 60 else { return false }
    let name: ArraySlice<UInt8> = bytes[(place + 1)...].prefix(2000).prefix {
      $0 > 127 || 97...122 ~= $0 | 32 || 48...57 ~= $0 || $0 == 95 || $0 == 46 || $0 == 36
    }
    guard name.count > 1, name.endIndex < bytes.count, [58, 59, 60, 62].contains(bytes[name.endIndex]) else {
      return false
    }
    let before: UInt8? = bytes[..<place].suffix(40).last { $0 > 32 }
    return before != 61 || bytes[..<place].suffix(40).contains(36)
  }

  /// Whether only bars, comment marks and at most a label stand between a row and the line's start or a bar.
  private func hasRowPrefix(at place: Int) -> Bool {
    let before: ArraySlice<UInt8> = bytes[..<place].suffix(200)
    guard let mark = before.lastIndex(where: { $0 == 10 || $0 == 13 || $0 == 124 }) else { return false }
    let between: ArraySlice<UInt8> = before[(mark + 1)...]
    return !between.contains { [59, 61, 58, 39, 40].contains($0) } && between.split(separator: 32).count <= 2
  }

  private func isLineBreak(at place: Int) -> Bool {
    bytes[place] == 10 || (bytes[place] == 13 && bytes.dropFirst(place + 1).first != 10)
  }

  private mutating func step() {
    if isLineBreak(at: index) { line += 1 }
    index += 1
  }

  private func string(_ range: Range<Int>) -> String { String(decoding: bytes[range], as: UTF8.self) }
}
