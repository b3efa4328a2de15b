/// How a stroke ends. Ours are always round.
public enum CGLineCap: Sendable { case round }

/// How a stroke turns a corner. Ours are always round.
public enum CGLineJoin: Sendable { case round }

/// Inside `draw(_:)`, the context to draw in; elsewhere nil.
@MainActor
public func UIGraphicsGetCurrentContext() -> CGContext? { Canvas.current.map(CGContext.init) }

/// Lines, rectangles and ellipses for `draw(_:)`.
@MainActor
public struct CGContext {
  fileprivate let canvas: Canvas

  /// Sets the colour of strokes.
  public func setStrokeColor(_ color: CGColor) { canvas.strokeColor = color.color }
  /// Sets the colour of fills.
  public func setFillColor(_ color: CGColor) { canvas.fillColor = color.color }
  /// Sets the width of strokes.
  public func setLineWidth(_ width: CGFloat) { canvas.path.lineWidth = width }
  /// Sets how strokes end.
  public func setLineCap(_ cap: CGLineCap) { canvas.path.lineCapStyle = cap }
  /// Drops the path so far.
  public func beginPath() { canvas.path.removeAllPoints() }
  /// Starts a new piece of the path.
  public func move(to point: CGPoint) { canvas.path.move(to: point) }
  /// Adds a straight line to the path.
  public func addLine(to point: CGPoint) { canvas.path.addLine(to: point) }
  /// Adds a rectangle to the path.
  public func addRect(_ rect: CGRect) { canvas.path.append(UIBezierPath(rect: rect)) }
  /// Adds an ellipse to the path.
  public func addEllipse(in rect: CGRect) { canvas.path.append(UIBezierPath(ovalIn: rect)) }
  /// Fills a rectangle.
  public func fill(_ rect: CGRect) { canvas.fill(rect, canvas.fillColor) }
  /// Fills an ellipse.
  public func fillEllipse(in rect: CGRect) { UIBezierPath(ovalIn: rect).fill() }

  /// Strokes the path, and drops it.
  public func strokePath() {
    canvas.path.stroke()
    beginPath()
  }

  /// Fills the path, and drops it.
  public func fillPath() {
    canvas.path.fill()
    beginPath()
  }
}
