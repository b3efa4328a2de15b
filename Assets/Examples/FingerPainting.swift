import UIKit

// Draws lines from touchesMoved.
class CanvasView: UIView {
  var lines: [[CGPoint]] = []

  override init(frame: CGRect) {
    super.init(frame: frame)
    backgroundColor = .white
  }

  required init?(coder: NSCoder) {
    super.init(coder: coder)
  }

  override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent?) {
    lines.append([])
  }

  override func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent?) {
    guard let touch = touches.first else { return }
    lines[lines.count - 1].append(touch.location(in: self))
    setNeedsDisplay()
  }

  override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent?) {
    print("line of \(lines.last?.count ?? 0) points")
  }

  override func draw(_ rect: CGRect) {
    super.draw(rect)
    guard let context = UIGraphicsGetCurrentContext() else { return }
    context.setStrokeColor(UIColor.systemPink.cgColor)
    context.setLineWidth(8)
    context.setLineCap(.round)
    for line in lines {
      for (index, point) in line.enumerated() {
        if index == 0 { context.move(to: point) } else { context.addLine(to: point) }
      }
    }
    context.strokePath()
  }
}

func makeScene() -> UIView { CanvasView(frame: UIScreen.main.bounds) }
