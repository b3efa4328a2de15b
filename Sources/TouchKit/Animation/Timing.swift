/// How far an animation has got at a given time.
struct Timing {
  /// In milliseconds.
  let duration: Double, delay: Double
  let options: UIView.AnimationOptions
  let spring: (damping: Double, velocity: Double)?

  init(duration: TimeInterval, delay: TimeInterval, options: UIView.AnimationOptions, spring: (Double, Double)?) {
    self.duration = duration > 0 ? duration * 1000 : 0
    self.delay = delay > 0 ? delay * 1000 : 0
    self.options = options
    self.spring = spring.flatMap { ($0.0 + $0.1).isFinite ? $0 : nil }
  }

  var totalTime: Double {
    options.contains(.repeat) && duration > 0 ? .infinity : delay + duration * (options.contains(.autoreverse) ? 2 : 1)
  }

  /// 0 at the start and 1 at the end. A spring may overshoot.
  func progress(after elapsed: Double) -> Double {
    guard elapsed > delay else { return 0 }
    guard elapsed < totalTime else { return 1 }
    let phase: Double = ((elapsed - delay) / duration).truncatingRemainder(
      dividingBy: options.contains(.autoreverse) ? 2 : 1)
    let fraction: Double = phase > 1 ? 2 - phase : phase
    if let spring { return 1 - springRemainder(at: fraction, spring.damping.clamped(0.05, 1), spring.velocity) }
    if options.contains(.curveLinear) { return fraction }
    return Self.bezier(
      at: fraction, options.contains(.curveEaseOut) ? 0 : 0.42, options.contains(.curveEaseIn) ? 1 : 0.58)
  }

  /// The stiffness is chosen so that about a thousandth of the way is left at the end.
  private func springRemainder(at t: Double, _ damping: Double, _ velocity: Double) -> Double {
    let decay: Double = damping < 1 ? 7.5 : 9.2
    let push: Double = decay - velocity * duration / 1000
    guard damping < 1 else { return exp(-decay * t) * (1 + push * t) }
    let frequency: Double = decay / damping * (1 - damping * damping).squareRoot()
    return exp(-decay * t) * (cos(frequency * t) + push / frequency * sin(frequency * t))
  }

  /// The cubic curve through (0, 0), (x1, 0), (x2, 1) and (1, 1).
  private static func bezier(at x: Double, _ x1: Double, _ x2: Double) -> Double {
    func coordinate(_ t: Double, _ a: Double, _ b: Double) -> Double {
      let rest: Double = 1 - t
      return 3 * t * rest * (rest * a + t * b) + t * t * t
    }
    var low: Double = 0
    var high: Double = 1
    for _ in 0..<24 {
      let middle: Double = (low + high) / 2
      if coordinate(middle, x1, x2) < x { low = middle } else { high = middle }
    }
    return coordinate(low, 0, 1)
  }
}
