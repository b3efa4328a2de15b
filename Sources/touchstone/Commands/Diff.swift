import SceneLibrary
import TouchAnalysis

extension Command {
  static let diff: Command = Command(
    name: "diff", operands: ["RECORDING"], summary: "find where the same input behaves differently on another scene",
    options: Option.ofRecordings
  ) { arguments in
    let other: SceneBlueprint = try arguments.scene(arguments.required("--scene", "SCENE, the one to compare with"))
    let runs: [(name: String, events: [TraceEvent])] = try [nil, other].map { substitute in
      var events: [TraceEvent] = []
      let observer: Player.Observer = Player.Observer(recordsSearches: true, onProblem: Console.report) {
        events.append($0)
      }
      let reader: RecordingReader = try arguments.recording(arguments.operands[0])
      let playback: Playback = try Playback(
        reader, resolver: arguments.library, substitute: substitute, observer: observer)
      let name: String = playback.player.scene.name
      try playback.advance()
      return (name, events)
    }
    guard let diff = TraceDiff(runs[0].events, runs[1].events) else {
      Console.print("The input behaves the same on \(runs[0].name) and \(runs[1].name).")
      return .success
    }
    Console.print(diff.lines(names: (runs[0].name, runs[1].name)))
    return .failure
  }
}
