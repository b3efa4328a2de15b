import TouchAnalysis
import TouchKit
import TouchReplay
import TouchSupport

extension Option {
  static let ofWishes: [Option] = [
    Option(
      "--expect", "WHAT",
      help: "this view, or FILE:LINE, should have acted in the last gesture: say why not, try cures, and exit with 1"),
    Option("--unwanted", "WHAT", help: "this view, or FILE:LINE, should not have acted in the last gesture"),
  ]
  static let ofVerdicts: [Option] =
    ofWishes + [
      Option("--fix", help: "write the best patch that was tried to your files, and print it"), .json, .annotate,
    ]
}

extension Arguments {
  var wishes: [Wish] {
    all("--expect").map { Wish($0, isWanted: true) } + all("--unwanted").map { Wish($0, isWanted: false) }
  }
}

/// Prints the verdicts on gestures, as words or as JSON.
@MainActor
final class Judgement {
  /// Each trial builds the scene again, so a very big one is searched only when the user asks.
  private static let mostViewsUnasked: Int = 5000
  private static let curesInJSON: Int = 3

  let wishes: [Wish]
  /// The one that the gestures are on, whose files the annotations name.
  var scene: () -> SceneBlueprint? = { nil }
  private let annotator: Annotator?
  private let isJSON: Bool
  private let fixer: Fixer?
  private let partsGestures: Bool
  private var count: Int = 0

  init(_ arguments: Arguments, partsGestures: Bool = false) throws {
    wishes = arguments.wishes
    isJSON = arguments.has("--json")
    annotator = try Annotator(arguments)
    self.partsGestures = partsGestures
    fixer = arguments.has("--fix") ? Fixer(isForced: arguments.has("--force"), printsDiff: !isJSON) : nil
    guard fixer == nil || !wishes.isEmpty else {
      throw InputError("--fix needs to know what should happen. Add --expect or --unwanted.")
    }
  }

  func tell(_ episode: Episode) { tell(episode, Verdict(episode.last)) }

  /// The last gesture is the one that wishes are about, and that cures are tried for.
  func conclude(_ episodes: [Episode], rehearsal: Rehearsal?, isQuiet: Bool = false) throws -> Status {
    guard let last = episodes.last else {
      guard wishes.isEmpty else {
        throw InputError("there is no touch for --expect or --unwanted to be about. Add one.")
      }
      if !isQuiet, isJSON { Console.print("[]") }
      return .success
    }
    for wish in wishes { try wish.check(against: last) }
    var verdict = Verdict(last, wishes: wishes)
    if fixer != nil, rehearsal?.hasSource == false {
      throw InputError(
        "--fix patches Swift and storyboards that are run with their code, and this scene has no such source. Drop it.")
    }
    guard !isQuiet || fixer != nil else { return verdict.isMet ? .success : .failure }
    if let rehearsal, !verdict.goals.isEmpty, !wishes.isEmpty || last.first.views.count <= Self.mostViewsUnasked {
      let tried: [Cure] = try CureSearch(rehearsal, wishes: verdict.goals).cures(
        for: episodes, limit: isJSON ? Self.curesInJSON : 1)
      verdict.take(tried)
    }
    if !isQuiet { tell(last, verdict) }
    if !isQuiet, isJSON { Console.print("]") }
    return try verdict.isMet || fixer?.write(bestOf: verdict, isQuiet: isQuiet) == true ? .success : .failure
  }

  private func tell(_ episode: Episode, _ verdict: Verdict) {
    defer { count += 1 }
    guard !isJSON else { return Console.print((count == 0 ? "[" : ",") + verdict.json(of: episode).text) }
    for (index, told) in (episode.stories.dropLast().map(Verdict.init) + [verdict]).enumerated() {
      // The two fingers of a pinch have one story.
      let isToldBelow: Bool = told.story !== verdict.story && told.story.partner === verdict.story && told.story.isPinch
      var shown: Verdict = told
      // An earlier finger of the gesture has no say in whether a cure is needed.
      if !verdict.wishes.isEmpty, told.wishes.isEmpty { shown.cures = [] }
      Console.print((partsGestures && count + index > 0 ? [""] : []) + shown.narration.prefix(isToldBelow ? 1 : .max))
      if !isToldBelow { annotate(shown) }
    }
  }

  private func annotate(_ verdict: Verdict) {
    guard let annotator, let scene = scene() else { return }
    let sources = SourceIndex(of: scene, code: verdict.story.hit?.scene?.code)
    for finding in verdict.findings where finding.isFault { annotator.tell(finding, among: sources) }
  }
}
