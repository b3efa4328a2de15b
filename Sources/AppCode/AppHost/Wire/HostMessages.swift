import AppLoader
import TouchKit
import TouchReplay

/// What a scene's process is asked to do: one line from a `WireEncoder` on its standard input.
///
/// The first line is for the supervisor: a `start` names the scene that it is kept for, and anything else none.
enum HostRequest: Codable {
  case start(CompiledScene, SceneStart, Interests, Confinement)
  case run([SceneStep], Interests)
  case frame
  /// A probe's type and the probe itself, to be answered once the clock has reached a time.
  case ask(String, Data, at: Double)
  /// The same, answered by a fork where there can be one, so that the run stays as it was.
  case askBranch(String, Data)
  /// Makes way for a fresh process. There is no answer but that one's `ready`.
  case end
}

/// Which reports an observer wants.
struct Interests: Codable, Equatable {
  let events: Bool, searches: Bool, frames: Bool, prints: Bool

  init(of observer: SceneObserver) {
    events = observer.onEvent != nil
    searches = observer.recordsSearches
    frames = observer.onFrame != nil
    prints = observer.onPrint != nil
  }
}

/// What a scene's process says. A report is a marker, its kind and a line from a `WireEncoder`.
///
/// Reports share one pipe with whatever the scene prints, so that the two keep their order, and each is written
/// before more of its code runs, so that a crash loses none.
enum HostReport: UInt8 {
  /// The process's id.
  case ready = 65
  /// The id of a fork, which answers the present request in the run's place.
  case branch
  /// The virtual time of the callbacks that are about to run.
  case progress
  /// A `SharedNode`, which takes the next number.
  case node
  case forgetNodes
  case event, problem, frame
  /// An event that has a `packedTurn`.
  case turn
  /// A stand-in has run for the first time.
  case guessing
  /// The scene's code has called `exit`.
  case exiting
  /// A `CodePlace`: the loop that a stuck run seems to be in. A later one takes the place of an earlier.
  case loop
  /// The `Site` that was running when the process trapped; then one that could be passed over and its step, or zeros.
  /// A signal's handler writes them, as plain numbers with spaces between.
  case trap
  /// The same for a bad pointer deep in a recursion. The site is one of its calls.
  case overflow
  /// The status of a run or a branch that ended unasked, as `waitpid` gives it.
  case ended
  /// The last report for a request: its result, or why it could not be done.
  case answer, refusal

  static let marker = Array("\u{0}\u{1e}touchstone".utf8)
}

struct CodePlace: Codable, Equatable {
  let file: String
  let line: Int
}

/// The answer to `start` and to `run`.
struct StepResult: Codable {
  let state: SceneState
  let isDone: Bool
}
