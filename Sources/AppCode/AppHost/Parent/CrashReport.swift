import AppLoader
import AppSources
import Foundation
import TouchKit
import TouchReplay
import TouchSupport

/// What Swift's runtime prints when a process dies: perhaps a message, and then a backtrace as JSON.
struct CrashReport {
  private struct Backtrace: Decodable {
    struct Thread: Decodable { let frames: [Frame] }
    struct Frame: Decodable { let sourceLocation: CodePlace? }

    let description: String
    let threads: [Thread]
  }

  private static let messageMarks: [String] = [
    "Fatal error", "Precondition failed", "Assertion failed", "Could not cast value",
  ]
  private static let mostLines: Int = 200
  private static let failurePrefix: String = "Swift runtime failure: "
  /// A line that is on the stack this often when memory is overrun is taken for runaway recursion.
  private static let recursionCount: Int = 4

  /// The lines since the first that may belong to a crash.
  var lines: [String] = []
  /// What the host knows better than a signal can tell.
  var cause: SceneFailure.Kind?
  /// The loop that a stuck run was in.
  var loop: CodePlace?
  /// The statement that was running at a trap.
  var statement: CodeSite?
  /// Whether memory was overrun deep in a recursion, which that statement is part of.
  var isInRecursion: Bool = false
  /// How the run's process ended, as `waitpid` gives it. Nil if its supervisor went too.
  var status: Int32?

  /// The value of `SWIFT_BACKTRACE`. An installed program has the runtime but not its backtracer, so that is named.
  static var settings: String {
    let tool: String? = Toolchain.root?.appendingPathComponent("libexec/swift/linux/swift-backtrace").path
    let common: String =
      "enable=yes,interactive=no,color=no,format=json,symbolicate=fast,threads=crashed,images=none,registers=none,limit=200,top=0"
    return common
      + (tool.flatMap { FileManager.default.isExecutableFile(atPath: $0) ? ",swift-backtrace=" + $0 : nil } ?? "")
  }

  static func mayStart(with line: String) -> Bool {
    line.isEmpty || line.hasPrefix("*** Signal ")
      || messageMarks.contains { line.hasPrefix($0) || line.contains(": " + $0) }
  }

  static func isBacktrace(_ line: String) -> Bool { line.hasPrefix("{") && line.contains("crashReport") }

  /// An ordinary line ends the suspicion, unless it follows a message, which may have several lines.
  mutating func add(_ line: String, overflow: (String) -> Void) {
    if (lines.allSatisfy(\.isEmpty) && !Self.mayStart(with: line)) || lines.count >= Self.mostLines {
      lines.forEach(overflow)
      lines = []
      guard Self.mayStart(with: line) else { return overflow(line) }
    }
    lines.append(line)
  }

  func failure(in scene: CompiledScene, at time: Double) -> SceneFailure {
    let backtrace: Backtrace? = lines.last(where: Self.isBacktrace).flatMap {
      try? JSONDecoder().decode(Backtrace.self, from: Data($0.utf8))
    }
    var own: [CodePlace] = ([loop] + (backtrace?.threads.first?.frames ?? []).map(\.sourceLocation)).compactMap {
      $0?.among(scene.build.sources)
    }
    if let statement,
      !own.contains(where: { $0.file == statement.file && (statement.line...statement.lastLine).contains($0.line) })
    {
      own.insert(CodePlace(file: statement.file, line: statement.line), at: 0)
    }
    func failure(_ kind: SceneFailure.Kind, at place: CodePlace?) -> SceneFailure {
      SceneFailure(kind, file: place?.file ?? scene.path, line: place?.line, time: time)
    }
    let repeated: CodePlace? = own.first { place in own.count { $0 == place } >= Self.recursionCount }
    let isBadPointer: Bool = message == nil && backtrace?.description.hasPrefix("Bad pointer") == true
    if cause == nil, isInRecursion || (isBadPointer && repeated != nil) {
      return failure(.stackOverflow, at: repeated ?? own.first)
    }
    if message == Problem.exitMessage { return failure(.exit, at: own.first) }
    if message?.contains("ailed to allocate") == true { return failure(.outOfMemory, at: own.first) }
    let said: String? = message ?? backtrace?.description.replacing(Self.failurePrefix, with: "")
    return failure(cause ?? said.map(SceneFailure.Kind.trap) ?? silentEnding, at: own.first)
  }

  private var silentEnding: SceneFailure.Kind {
    guard let signal = status.map({ $0 & 0x7f }) else { return .killed(signal: nil) }
    let faults: [Int32] = [SIGILL, SIGTRAP, SIGABRT, SIGBUS, SIGFPE, SIGSEGV]
    return signal == 0 ? .exit : faults.contains(signal) ? .trap(nil) : .killed(signal: Int(signal))
  }

  var message: String? {
    for line in lines.reversed() where !line.hasPrefix("{") {
      guard let mark = Self.messageMarks.lazy.compactMap({ line.range(of: $0) }).first else { continue }
      // The addresses of two types mean nothing to a user.
      let text = String(line[mark.lowerBound...]).replacing(#/ \(0x[0-9a-f]+\)/#, with: "")
      return text.hasPrefix("Fatal error: ") ? String(text.dropFirst("Fatal error: ".count)) : text
    }
    return nil
  }
}

extension CodePlace {
  /// The place under the path that the user gave, if it is in one of their files.
  fileprivate func among(_ sources: [String]) -> CodePlace? {
    func shared(_ path: String) -> Int {
      zip(path.split(separator: "/").reversed(), file.split(separator: "/").reversed()).prefix(while: ==).count { _ in
        true
      }
    }
    return sources.max { shared($0) < shared($1) }.flatMap {
      line > 0 && shared($0) > 0 ? CodePlace(file: $0, line: line) : nil
    }
  }
}
