/// A shape made of lines and curves, to draw or to test points against.
public final class UIBezierPath {
  /// The width of strokes.
  public var lineWidth: CGFloat = 1
  /// How strokes end.
  public var lineCapStyle: CGLineCap = .round
  /// How strokes turn corners.
  public var lineJoinStyle: CGLineJoin = .round
  /// Where the next line starts.
  public private(set) var currentPoint: CGPoint = .zero
  package private(set) var elements: [Shape.Element] = []

  /// Makes an empty path.
  public init() {}

  /// Makes a rectangle.
  public convenience init(rect: CGRect) { self.init(roundedRect: rect, cornerRadius: 0) }

  /// Makes a rectangle with round corners.
  public convenience init(roundedRect rect: CGRect, cornerRadius: CGFloat) {
    self.init()
    let radius: CGFloat = cornerRadius.clamped(0, min(rect.width, rect.height) / 2)
    for (index, corner) in rect.insetBy(dx: radius, dy: radius).corners.enumerated() {
      let start: CGFloat = .pi + CGFloat(index) * .pi / 2
      addArc(withCenter: corner, radius: radius, startAngle: start, endAngle: start + .pi / 2, clockwise: true)
    }
    close()
  }

  /// Makes an ellipse.
  public convenience init(ovalIn rect: CGRect) {
    self.init(arcCenter: .zero, radius: 0.5, startAngle: 0, endAngle: 2 * .pi, clockwise: true)
    close()
    apply(CGAffineTransform(a: rect.width, b: 0, c: 0, d: rect.height, tx: rect.midX, ty: rect.midY))
  }

  /// Makes an arc.
  public convenience init(arcCenter: CGPoint, radius: CGFloat, startAngle: CGFloat, endAngle: CGFloat, clockwise: Bool)
  {
    self.init()
    addArc(withCenter: arcCenter, radius: radius, startAngle: startAngle, endAngle: endAngle, clockwise: clockwise)
  }

  /// Starts a new piece.
  public func move(to point: CGPoint) { add(.move(point), endingAt: point) }

  /// Adds a straight line.
  public func addLine(to point: CGPoint) { add(elements.isEmpty ? .move(point) : .line(point), endingAt: point) }

  /// Adds a cubic curve.
  public func addCurve(to end: CGPoint, controlPoint1: CGPoint, controlPoint2: CGPoint) {
    add(.curve(controlPoint1, controlPoint2, end), endingAt: end)
  }

  /// Adds a quadratic curve.
  public func addQuadCurve(to end: CGPoint, controlPoint: CGPoint) {
    let pull: CGPoint = controlPoint * (2 / 3)
    addCurve(to: end, controlPoint1: currentPoint * (1 / 3) + pull, controlPoint2: end * (1 / 3) + pull)
  }

  /// Adds an arc, joined to the path by a line.
  public func addArc(
    withCenter center: CGPoint, radius: CGFloat, startAngle: CGFloat, endAngle: CGFloat, clockwise: Bool
  ) {
    let turn: CGFloat = 2 * .pi
    var sweep: CGFloat = (endAngle - startAngle) * (clockwise ? 1 : -1)
    if sweep < 0 { sweep = sweep.truncatingRemainder(dividingBy: turn) + turn }
    let step: CGFloat = min(sweep, turn) / 4 * (clockwise ? 1 : -1)
    let handle: CGFloat = 4 / 3 * tan(step / 4)
    func spoke(_ angle: CGFloat) -> CGPoint { CGPoint(x: cos(angle), y: sin(angle)) * radius }
    addLine(to: center + spoke(startAngle))
    for quarter in 0..<4 {
      let from: CGFloat = startAngle + step * CGFloat(quarter)
      let end: CGPoint = center + spoke(from + step)
      addCurve(
        to: end, controlPoint1: currentPoint + spoke(from + .pi / 2) * handle,
        controlPoint2: end - spoke(from + step + .pi / 2) * handle)
    }
  }

  /// Joins the piece to its start.
  public func close() { elements.append(.close) }

  /// Adds another path's pieces.
  public func append(_ path: UIBezierPath) {
    elements += path.elements
    currentPoint = path.currentPoint
  }

  /// Whether the path has no points.
  public var isEmpty: Bool { elements.isEmpty }

  /// Empties the path.
  public func removeAllPoints() { elements = [] }

  /// Transforms every point.
  public func apply(_ transform: CGAffineTransform) {
    currentPoint = currentPoint.applying(transform)
    elements = elements.map { element in
      switch element {
      case .move(let point): .move(point.applying(transform))
      case .line(let point): .line(point.applying(transform))
      case .curve(let a, let b, let c): .curve(a.applying(transform), b.applying(transform), c.applying(transform))
      case .close: .close
      }
    }
  }

  /// The box around the path.
  public var bounds: CGRect { CGRect(around: polygons.flatMap { $0 }) }

  /// Whether a point lies inside, by the non-zero rule.
  public func contains(_ point: CGPoint) -> Bool {
    var winding: Int = 0
    for polygon in polygons {
      for (a, b) in zip(polygon, polygon.dropFirst() + polygon.prefix(1)) where (a.y <= point.y) != (b.y <= point.y) {
        let crossing: CGPoint = a + (b - a) * ((point.y - a.y) / (b.y - a.y))
        if crossing.x > point.x { winding += b.y > a.y ? 1 : -1 }
      }
    }
    return winding != 0
  }

  /// Inside `draw(_:)`, fills the path.
  @MainActor public func fill() {
    if let canvas = Canvas.current { canvas.fill(.path(elements), canvas.fillColor) }
  }

  /// Inside `draw(_:)`, strokes the path.
  @MainActor public func stroke() {
    if let canvas = Canvas.current { canvas.stroke(.path(elements), canvas.strokeColor, width: lineWidth) }
  }

  private func add(_ element: Shape.Element, endingAt point: CGPoint) {
    elements.append(element)
    currentPoint = point
  }

  private var polygons: [[CGPoint]] {
    var pieces: [[CGPoint]] = [[]]
    for element in elements {
      switch element {
      case .move(let point): pieces.append([point])
      case .line(let point): pieces[pieces.count - 1].append(point)
      case .close: break
      case .curve(let a, let b, let end):
        let controls: [CGPoint] = [pieces[pieces.count - 1].last ?? a, a, b, end]
        pieces[pieces.count - 1] += (1...16).map { Self.point(on: controls, at: CGFloat($0) / 16) }
      }
    }
    return pieces
  }

  private static func point(on controls: [CGPoint], at t: CGFloat) -> CGPoint {
    controls.count == 1 ? controls[0] : point(on: zip(controls, controls.dropFirst()).map { $0 + ($1 - $0) * t }, at: t)
  }
}
