extension String {
  /// The text in quotes, cut short, for a message.
  package var quoted: String { "\"" + (utf8.count > 80 ? prefix(60) + "…" : self) + "\"" }

  /// The text with anything that could drive a terminal, or reorder it, spelt out. Line breaks stay.
  package var printable: String {
    var safe: String = ""
    for scalar in unicodeScalars {
      switch scalar.value {
      case 0..<10, 11..<32, 0x7f...0x9f, 0x202a...0x202e, 0x2066...0x2069, 0xfffe, 0xffff:
        safe += "\\u{\(String(scalar.value, radix: 16))}"
      default: safe.unicodeScalars.append(scalar)
      }
    }
    return safe
  }

  /// A sentence that suggests the nearest of some words or, if none is near, lists them.
  package func suggestion(among words: [String]) -> String {
    let typed: [Character] = Array(prefix(64).lowercased())
    let scored: [(word: String, distance: Int)] = words.prefix(5000).map { word in
      let known: String = word.prefix(64).lowercased()
      let distance: Int = Self.editDistance(typed, Array(known))
      return (word, typed.count > 3 && known.contains(String(typed)) ? Swift.min(distance, 2) : distance)
    }
    if let best = scored.min(by: { $0.distance < $1.distance }),
      best.distance <= Swift.max(1, Swift.min(typed.count / 3, 4))
    {
      return "Did you mean \(best.word.quoted)?"
    }
    return words.isEmpty
      ? "" : "Choose from: \(words.prefix(24).joined(separator: ", "))\(words.count > 24 ? ", …" : ".")"
  }

  /// Swapping two neighbours counts as one edit.
  private static func editDistance(_ a: [Character], _ b: [Character]) -> Int {
    var rows: [[Int]] = [Array(0...b.count)]
    for i in a.indices {
      var row: [Int] = [i + 1]
      for j in b.indices {
        var best: Int = Swift.min(rows[i][j + 1] + 1, row[j] + 1, rows[i][j] + (a[i] == b[j] ? 0 : 1))
        if i > 0, j > 0, a[i] == b[j - 1], a[i - 1] == b[j] { best = Swift.min(best, rows[i - 1][j - 1] + 1) }
        row.append(best)
      }
      rows.append(row)
    }
    return rows[a.count][b.count]
  }

  /// A short hash that is the same on every run (FNV-1a).
  package var digest: String {
    let hash: UInt64 = utf8.reduce(0xcbf2_9ce4_8422_2325) { ($0 ^ UInt64($1)) &* 0x100_0000_01b3 }
    return String(hash, radix: 16)
  }
}

extension Sequence<String> {
  /// "a", "a and b", "a, b and c".
  package var listed: String {
    let words: [String] = Array(self)
    guard let last = words.last, words.count > 1 else { return words.first ?? "" }
    return words.dropLast().joined(separator: ", ") + " and " + last
  }
}

extension Sequence where Element: Hashable {
  /// Each element once, in the order of first appearance.
  package var distinct: [Element] {
    var seen: Set<Element> = []
    return filter { seen.insert($0).inserted }
  }
}

extension Int {
  /// "1 view", "2 views".
  package func counting(_ noun: String, _ plural: String? = nil) -> String {
    "\(self) \(self == 1 ? noun : plural ?? noun + "s")"
  }
}
