import Foundation
import TouchSupport

/// What it costs to follow a scene's code: `play` as a multiple of itself on the same file with no markers, in turn and by
/// the clock.
@MainActor
enum FollowingWork {
  static func panHandler(drags: Int) throws -> Double {
    try ratio(
      pairs: drags / 2, of: "drag 200,400 by 60,20 drag 260,420 by -60,-20",
      members: """
        let card = UIView(frame: CGRect(x: 100, y: 300, width: 200, height: 200))
        override func didMoveToWindow() {
          addSubview(card)
          card.addGestureRecognizer(UIPanGestureRecognizer(target: self, action: #selector(dragged)))
        }
        @objc func dragged(_ pan: UIPanGestureRecognizer) {
          let shift = pan.translation(in: self)
          card.center = CGPoint(x: card.center.x + shift.x, y: card.center.y + shift.y)
          pan.setTranslation(.zero, in: self)
          if pan.state == .ended { print("lifted") }
        }
        """)
  }

  /// Each frame goes through all the points so far, so markers are most of what the app's code does.
  static func drawingLoop(drags: Int) throws -> Double { try drawing(drags: drags, step: "path.addLine(to: point)") }

  /// The same, with a call of a one-line function for each point.
  static func callingLoop(drags: Int) throws -> Double {
    try drawing(
      drags: drags, step: "path.addQuadCurve(to: middle(points[index - 1], point), controlPoint: points[index - 1])")
  }

  private static func drawing(drags: Int, step: String) throws -> Double {
    try ratio(
      pairs: drags / 2, of: "drag 100,300 by 150,200 drag 250,300 by -150,200",
      members: """
        var points: [CGPoint] = []
        override func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent?) {
          points += touches.map { $0.location(in: self) }
          setNeedsDisplay()
        }
        override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent?) { print("lifted") }
        func middle(_ a: CGPoint, _ b: CGPoint) -> CGPoint { CGPoint(x: (a.x + b.x) / 2, y: (a.y + b.y) / 2) }
        override func draw(_ rect: CGRect) {
          let path = UIBezierPath()
          for (index, point) in points.enumerated() {
            if index == 0 { path.move(to: point) } else { \(step) }
          }
          path.stroke()
        }
        """)
  }

  private static func ratio(pairs: Int, of gestures: String, members: String) throws -> Double {
    let folder = try ScratchFolder()
    let source: String = """
      import UIKit
      final class Board: UIView {
      \(members)
      }
      func makeScene() -> UIView { Board(frame: UIScreen.main.bounds) }
      """
    try Destination(folder.path + "/Board.swift", for: .cache).save(source.utf8)
    let words: [String] = repeatElement(gestures, count: pairs).flatMap { $0.components(separatedBy: " ") }
    func seconds(isMarked: Bool) -> Double {
      cpuSeconds(on: CLOCK_MONOTONIC) {
        let command: [String] = [Places.program.path, "play", folder.path + "/Board.swift"] + words
        let output: String =
          Subprocess(command, environment: isMarked ? [:] : ["TOUCHSTONE_UNMARKED": "1"])?.finish().output ?? ""
        precondition(output.ranges(of: "lifted\n").count == 2 * pairs && output.contains(") ran ") == isMarked, output)
      }
    }
    // The first pair compiles, and falls outside the median.
    return median(of: 11) { seconds(isMarked: true) / seconds(isMarked: false) }
  }
}
