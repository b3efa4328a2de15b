import TouchReplay

/// Runs the real program in a real window. With no display there is nothing to measure.
enum ProgramWork {
  /// Start to exit, for a recording that ends at once: the first frame falls within that.
  static func launch() throws -> Double? {
    guard try run(for: 0) != nil else { return nil }
    return try median { try run(for: 0)?.wall ?? .infinity } * 1e3
  }

  /// The CPU time that nine more seconds of an open, still window cost.
  static func rest() throws -> Double? {
    guard try run(for: 0) != nil else { return nil }
    let least: [Double] = try [500, 9500].map { time in
      try (0..<3).compactMap { _ in try run(for: time)?.cpu }.min() ?? 0
    }
    return max(least[1] - least[0], 0) / 9 * 100
  }

  private static func run(for milliseconds: Int) throws -> (wall: Double, cpu: Double)? {
    let program: String = Places.executable.deletingLastPathComponent().appendingPathComponent("touchstone").path
    let (wall, cpu): (Double, Double) = (realTime(), childrenSeconds)
    guard let process = Subprocess([program, "replay", "-", "--quit"]) else { return nil }
    process.input.writeLine(["format": "touchstone-recording", "version": JSON(1), "scene": "tabbar-overflow"])
    process.input.writeLine(["t": JSON(milliseconds), "end": JSON(true)])
    return process.finish().succeeded ? (realTime() - wall, childrenSeconds - cpu) : nil
  }

  private static var childrenSeconds: Double {
    var usage: rusage = rusage()
    getrusage(-1, &usage)
    return [usage.ru_utime, usage.ru_stime].reduce(0) { $0 + Double($1.tv_sec) + Double($1.tv_usec) * 1e-6 }
  }
}
