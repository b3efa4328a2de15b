import Foundation

/// One figure. Each measurement checks that the work gave the right answer.
@MainActor
struct Benchmark {
  let key: String
  /// Nil if it cannot be measured here.
  let measure: @MainActor () throws -> Double?

  init(_ key: String, _ measure: @escaping @MainActor () throws -> Double?) {
    self.key = key
    self.measure = measure
  }

  static let all: [Benchmark] = [
    Benchmark("hourMemoryGrowthPercent") { try DrawingWork(scale: 1, scene: "nested-scroll").memoryGrowth() },
    Benchmark("hitTreeMicroseconds") { EngineWork.hit(in: EngineWork.strips(levels: 4), points: 100_000) },
    Benchmark("hitTree10xMicroseconds") { EngineWork.hit(in: EngineWork.strips(levels: 5), points: 100_000) },
    Benchmark("hitSubclassTreeMicroseconds") {
      EngineWork.hit(in: EngineWork.strips(levels: 4, ofSubclass: true), points: 100_000)
    },
    Benchmark("hitTracedTreeMicroseconds") {
      EngineWork.tracedHit(in: EngineWork.strips(levels: 4, ofSubclass: true), points: 500)
    },
    Benchmark("hitFlatMicroseconds") { EngineWork.hit(in: EngineWork.grid(side: 100), points: 2000) },
    Benchmark("hitFlat10xMicroseconds") { EngineWork.hit(in: EngineWork.grid(side: 316), points: 500) },
    Benchmark("hitMapMilliseconds") { try EngineWork.hitMap(side: 32) },
    Benchmark("hitMap10xMilliseconds") { try EngineWork.hitMap(side: 100) },
    Benchmark("recognizers100Milliseconds") { EngineWork.drag(amongRecognizers: 100) },
    Benchmark("recognizers1000Milliseconds") { EngineWork.drag(amongRecognizers: 1000) },
    Benchmark("overlapMapMilliseconds") { try ScalingWork.hitMap(ofOverlappingButtons: 1000) },
    Benchmark("overlapMap10xMilliseconds") { try ScalingWork.hitMap(ofOverlappingButtons: 10_000) },
    Benchmark("chain100Milliseconds") { ScalingWork.tap(onChainOf: 100) },
    Benchmark("chain1000Milliseconds") { ScalingWork.tap(onChainOf: 1000) },
    Benchmark("spreadRecognizers2000Milliseconds") { try ScalingWork.tap(amongViewsWithRecognizers: 2000) },
    Benchmark("spreadRecognizers20000Milliseconds") { try ScalingWork.tap(amongViewsWithRecognizers: 20_000) },
    Benchmark("checkMegabytes") { try ScalingWork.checkMegabytes(minutes: 6) },
    Benchmark("check10xMegabytes") { try ScalingWork.checkMegabytes(minutes: 60) },
    Benchmark("replayTimesRealTime") { try EngineWork.replay(minutes: 1) },
    Benchmark("replay10xTimesRealTime") { try EngineWork.replay(minutes: 10) },
    Benchmark("sweepFlingsPerSecond") { try EngineWork.sweep() },
    Benchmark("listFrameMilliseconds") { try DrawingWork.listFrame(rows: 10_000) },
    Benchmark("listFrame100xMilliseconds") { try DrawingWork.listFrame(rows: 1_000_000) },
    Benchmark("gridFrameMilliseconds") { try DrawingWork.gridFrame(items: 10_000) },
    Benchmark("gridFrame100xMilliseconds") { try DrawingWork.gridFrame(items: 1_000_000) },
    Benchmark("layoutFirstMilliseconds") { LayoutWork.first(rows: 200) },
    Benchmark("layoutFirst10xMilliseconds") { LayoutWork.first(rows: 2000) },
    Benchmark("layoutChangeMilliseconds") { LayoutWork.change(rows: 200) },
    Benchmark("stackMilliseconds") { ScalingWork.equalStack(rows: 100) },
    Benchmark("stack10xMilliseconds") { ScalingWork.equalStack(rows: 1000) },
    Benchmark("appendItemsMilliseconds") { ScalingWork.appendOneByOne(items: 4000) },
    Benchmark("appendItems10xMilliseconds") { ScalingWork.appendOneByOne(items: 40_000) },
    Benchmark("windowFrameMilliseconds") { try DrawingWork(scale: 1).scrollingFrame() },
    Benchmark("windowFrame2xMilliseconds") { try DrawingWork(scale: 2).scrollingFrame() },
    Benchmark("layersFrameMilliseconds") { try DrawingWork.layersFrame(views: 1000) },
    Benchmark("eventToFrameMilliseconds") { try DrawingWork(scale: 1).eventToFrame() },
    Benchmark("scrubMilliseconds") { try DrawingWork(scale: 1).scrubFiveMinutes() },
    Benchmark("saveToScreenTimesCompiler") { try CodeWork().saveToScreen() },
    Benchmark("swiftFrameMilliseconds") { try CodeWork().scrollingFrame() },
    Benchmark("followingPanTimesUnmarked") { try FollowingWork.panHandler(drags: 8) },
    Benchmark("followingPan10xTimesUnmarked") { try FollowingWork.panHandler(drags: 80) },
    Benchmark("followingLoopTimesUnmarked") { try FollowingWork.drawingLoop(drags: 8) },
    Benchmark("followingLoop10xTimesUnmarked") { try FollowingWork.drawingLoop(drags: 80) },
    Benchmark("followingCallsTimesUnmarked") { try FollowingWork.callingLoop(drags: 8) },
    Benchmark("followingCalls10xTimesUnmarked") { try FollowingWork.callingLoop(drags: 80) },
    Benchmark("swiftSweepFlingsPerSecond") { try CodeWork().sweep() },
    Benchmark("swiftSweepOneWorkerFlingsPerSecond") { try CodeWork().sweep("--jobs", "1") },
    Benchmark("cureTimesReplay") { try ScalingWork.cureSearch(amongViews: 1000) },
    Benchmark("launchMilliseconds") { ProgramWork.launch() },
    Benchmark("restPercentOfCore") { ProgramWork.rest() },
  ]
}

/// The process's CPU time, which other work on the machine disturbs less than the clock's.
func cpuSeconds(on clock: clockid_t = CLOCK_PROCESS_CPUTIME_ID, _ work: () throws -> Void) rethrows -> Double {
  func now() -> Double {
    var time: timespec = timespec()
    clock_gettime(clock, &time)
    return Double(time.tv_sec) + Double(time.tv_nsec) * 1e-9
  }
  let start: Double = now()
  try work()
  return now() - start
}

func median(of runs: Int = 9, _ measure: () throws -> Double) rethrows -> Double {
  try (0..<runs).map { _ in try measure() }.sorted()[runs / 2]
}
