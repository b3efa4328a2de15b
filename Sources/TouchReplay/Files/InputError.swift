@_exported import TouchKit

/// Bad input: where it is, what is wrong, and how to mend it.
package struct InputError: Error, CustomStringConvertible {
  package var file: String?
  package var line: Int?
  package let message: String

  package init(_ message: String, file: String? = nil, line: Int? = nil) {
    (self.message, self.file, self.line) = (message, file, line == 0 ? nil : line)
  }

  package var description: String {
    guard let file else { return line.map { "line \($0): \(message)" } ?? message }
    return file + (line.map { ":\($0)" } ?? "") + ": " + message
  }

  /// Names the file in errors that do not name one yet.
  package static func inFile<Value>(_ file: String, line: Int? = nil, _ work: () throws -> Value) throws -> Value {
    do {
      return try work()
    } catch let error as InputError where error.file == nil {
      throw InputError(error.message, file: file, line: line ?? error.line)
    }
  }
}

package enum Limit {
  package static let fileBytes: Int = 64 << 20
  package static let views: Int = 200_000
  package static let depth: Int = 200
  package static let rows: Int = 1_000_000
  package static let sceneSide: Double = 4096
  package static let coordinate: Double = 100_000_000
  package static let fingers: Int = 10
  package static let duration: Double = 24 * 3600 * 1000
  /// How long a recording with no `end` runs on.
  package static let runOn: Double = 60_000

  package static let tooDeep: String = "the tree is deeper than the limit of 200 levels. Flatten it, or cut a part out."
  package static let tooManyViews: String = "there are more views than the limit of 200,000. Cut a part out."
}

package let touchstoneVersion: String = "1.0.0"
