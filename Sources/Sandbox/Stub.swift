import SceneLibrary

@MainActor package final class Sandbox {
  package init(scene: SceneBlueprint, isBare: Bool, library: SceneLibrary) throws {}
  package init(replaying: RecordingReader, on: SceneBlueprint?, quitsAtEnd: Bool, isBare: Bool, library: SceneLibrary)
    throws
  {}
  package func record(to: String, replacing: Bool) throws {}
  package func run(trace: OutputFile?, onProblem: @escaping (Problem) -> Void) throws {}
}
