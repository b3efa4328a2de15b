import Foundation
import TouchAnalysis
import TouchSupport

extension Option {
  static let annotate = Option(
    "--annotate", "xcode|github", help: "also print each finding at its line, as that tool shows it")
}

/// Prints findings as an editor or a CI page wants them.
@MainActor
final class Annotator {
  private let isForGitHub: Bool
  private var told: Set<String> = []

  /// Nil unless the arguments ask for one.
  init?(_ arguments: Arguments) throws {
    guard let style = arguments["--annotate"] else { return nil }
    if let other = ["--json", "--trace", "--record", "--junit"].first(where: {
      arguments[$0] == "-" || arguments[$0] == ""
    }) {
      throw InputError("--annotate and \(other) would share standard output. Drop one.")
    }
    isForGitHub = style == "github"
  }

  func tell(_ cause: Verdict.Statement, among sources: SourceIndex) {
    tell(cause.text, at: cause.citations(in: sources).first ?? sources.start)
  }

  /// A sweep's finding has no verdict to blame a line, so it goes at the last that its first sentences cite.
  func tell(_ finding: Finding, among sources: SourceIndex) {
    let lines: [Substring] = finding.explanation.split(separator: "\n")
    let cited: SourcePlace? = lines.lazy.compactMap { sources.citations(in: $0).last }.first
    tell("\(finding.kind.rawValue): \(finding.explanation)", at: cited ?? sources.start)
  }

  func tell(_ text: String, at place: SourcePlace?) {
    let line: String = isForGitHub ? Self.gitHubLine(text, at: place) : Self.xcodeLine(text, at: place)
    if told.insert(line).inserted { Console.print(line) }
  }

  private static func xcodeLine(_ text: String, at place: SourcePlace?) -> String {
    let whole: String = (place.map { "\($0.path.realPath):\($0.line): " } ?? "") + "warning: " + text
    return whole.split(whereSeparator: \.isNewline).map { $0.trimmingCharacters(in: .whitespaces) }.joined(
      separator: " ")
  }

  /// GitHub finds a file by its path in the repository.
  private static func gitHubLine(_ text: String, at place: SourcePlace?) -> String {
    func escaped(_ text: String, also: String = "") -> String {
      text.unicodeScalars.map {
        ("%\r\n" + also).unicodeScalars.contains($0) ? String(format: "%%%02X", $0.value) : String($0)
      }.joined()
    }
    let root: String = (ProcessInfo.processInfo.environment["GITHUB_WORKSPACE"] ?? ".").realPath + "/"
    let properties: String? = place.map {
      " file=\(escaped(String($0.path.realPath.trimmingPrefix(root)), also: ":,")),line=\($0.line)"
    }
    return "::warning\(properties ?? "")::\(escaped(text))"
  }
}

extension SourceIndex {
  fileprivate var start: SourcePlace? { main.map { SourcePlace(path: $0, line: 1) } }
}
