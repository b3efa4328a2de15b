import UIKit
import UIKit.UIGestureRecognizerSubclass

// A recognizer of its own: the finger goes back and forth.
class TickleGestureRecognizer: UIGestureRecognizer {
  private var turns = 0
  private var lastDirection: CGFloat = 0

  override func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent) {
    super.touchesMoved(touches, with: event)
    guard let touch = touches.first else { return }
    let step = touch.location(in: view).x - touch.previousLocation(in: view).x
    if step * lastDirection <= 0 { turns += 1 }
    lastDirection = step
    if state == .possible && turns >= required { state = .recognized }
  }

  override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent) {
    if state == .possible { state = .failed }
  }

  override func reset() {
    super.reset()
    turns = 0
    lastDirection = 0
  }

  let required: Int

  init(turns: Int, target: Any?, action: Selector?) {
    required = turns
    super.init(target: target, action: action)
  }
}

class ViewController: UIViewController {
  override func viewDidLoad() {
    super.viewDidLoad()
    view.addGestureRecognizer(TickleGestureRecognizer(turns: 1, target: self, action: #selector(giggle)))
  }

  @objc func giggle(recognizer: TickleGestureRecognizer) { print("giggle") }
}
