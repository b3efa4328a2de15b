import TouchAnalysis
import TouchKit
import TouchReplay
import TouchSupport

/// What came of checking one recording on one device.
@MainActor
struct CheckResult {
  let path: String, title: String
  var count: Int = 0
  var failures: [RecordingCheck.Failure] = []
  var error: String?
  var guesses: [Guess] = []
  var gaps: [String] = []
  private var sources = SourceIndex()
  private var trap: SourcePlace?

  init(path: String, on model: Device.Model?, arguments: Arguments) {
    self.path = path
    title = path + (model.map { " on " + $0.name } ?? "")
    var observer = SceneObserver()
    observer.onPrint = Console.observer.onPrint
    do {
      let reader: RecordingReader = try arguments.recording(path)
      let substitute: SceneBlueprint? = try arguments.substitute(for: reader)
      if arguments.has("--update") {
        try ExpectationWriter(resolver: arguments.library, substitute: substitute, observer: observer.silent).rewrite(
          { try RecordingReader(path: path) }, to: Destination(path, for: .source, force: true))
      }
      let check = try RecordingCheck(
        arguments.has("--update") ? arguments.recording(path) : reader, resolver: arguments.library,
        substitute: substitute, observer: observer)
      count = check.expectationCount
      failures = check.failures
      (guesses, gaps, sources) = (check.guesses, check.gaps, check.sources)
    } catch let failure as SceneFailure {
      failures = [RecordingCheck.Failure(failure)]
      trap = failure.line.map { SourcePlace(path: failure.file, line: $0) }
    } catch let difference as ExpectationWriter.Unrepeatable {
      failures = [RecordingCheck.Failure(difference)]
    } catch {
      self.error = "\(error)"
    }
  }

  var isEmpty: Bool { count == 0 && failures.isEmpty && error == nil }

  /// Why the result may not hold for the app.
  var caveats: [String] { [guesses.caveat].compactMap { $0 } + gaps }

  var lines: [String] {
    guard error == nil else { return ["ERROR \(title)"] }
    let head: String =
      !failures.isEmpty
      ? "FAIL  \(title)"
      : isEmpty ? "empty \(title): it has no expectations" : "ok    \(title): " + count.counting("expectation")
    return [head] + (failures.prefix(10).flatMap(describe) + caveats.prefix(3)).map { "  " + $0 }
  }

  static func recordings(at path: String) throws -> [String] {
    guard path.isFolder else { return [path] }
    let names: [String] = ((try? FileManager.default.subpathsOfDirectory(atPath: path)) ?? []).filter {
      $0.hasSuffix(".jsonl")
    }
    guard !names.isEmpty else { throw InputError("has no .jsonl recordings in it. Check the path.", file: path) }
    return names.sorted().map { (path.hasSuffix("/") ? path : path + "/") + $0 }
  }

  /// Each failure is told at its expectation, and again at the line of the scene that its verdict blames.
  func annotate(with annotator: Annotator) {
    for failure in failures.prefix(10) {
      let text: String = (["Wanted \(failure.expected)."] + failure.details).joined(separator: "\n")
      annotator.tell(text, at: trap ?? SourcePlace(path: path, line: failure.line))
      for cause in failure.causes where !cause.citations(in: sources).isEmpty { annotator.tell(cause, among: sources) }
    }
  }

  func describe(_ failure: RecordingCheck.Failure) -> [String] {
    ["\(path):\(failure.line): wanted \(failure.expected)"] + failure.details.map { "  " + $0 }
  }
}
