import UIKit

// A control of its own, whose action has no target and climbs to the controller.
class Knob: UIControl {
  private(set) var value: CGFloat = 0
  private var link: CADisplayLink?

  override func beginTracking(_ touch: UITouch, with event: UIEvent?) -> Bool {
    link?.invalidate()
    return super.beginTracking(touch, with: event)
  }

  override func continueTracking(_ touch: UITouch, with event: UIEvent?) -> Bool {
    let point = touch.location(in: superview)
    value = atan2(point.y - center.y, point.x - center.x)
    transform = CGAffineTransform(rotationAngle: value)
    return true
  }

  override func endTracking(_ touch: UITouch?, with event: UIEvent?) {
    link = CADisplayLink(target: self, selector: #selector(unwind))
    link?.add(to: .main, forMode: .common)
  }

  @objc private func unwind(_ link: CADisplayLink) {
    value *= 0.8
    transform = CGAffineTransform(rotationAngle: value)
    guard abs(value) < 0.01 else { return }
    link.invalidate()
    sendActions(for: .valueChanged)
  }
}

class KnobViewController: UIViewController {
  override func viewDidLoad() {
    super.viewDidLoad()
    let knob = Knob(frame: CGRect(origin: CGPoint(x: 96, y: 326), size: CGSize(width: 200, height: 200)))
    knob.backgroundColor = .systemGray4
    knob.layer.borderWidth = 2
    knob.layer.borderColor = UIColor.darkGray.cgColor
    knob.addTarget(nil, action: #selector(KnobViewController.settled(_:)), for: .valueChanged)
    view.addSubview(knob)
  }

  @IBAction func settled(_ sender: Knob) { print("settled") }
}
