import UIKit

// A round button that ignores its corners, in a container that lets other touches through.
@IBDesignable
class RoundButton: UIButton {
  override func layoutSubviews() {
    super.layoutSubviews()
    layer.cornerRadius = bounds.width / 2
    layer.masksToBounds = true
  }

  override func point(inside point: CGPoint, with event: UIEvent?) -> Bool {
    return UIBezierPath(ovalIn: bounds).contains(point)
  }

  override var isHighlighted: Bool {
    didSet { alpha = isHighlighted ? 0.5 : 1.0 }
  }
}

class PassThroughView: UIView {
  override func point(inside point: CGPoint, with event: UIEvent?) -> Bool {
    for subview in subviews where !subview.isHidden && subview.isUserInteractionEnabled {
      if subview.point(inside: convert(point, to: subview), with: event) { return true }
    }
    return false
  }
}

class ViewController: UIViewController {
  override func viewDidLoad() {
    super.viewDidLoad()
    let overlay = PassThroughView(frame: view.bounds)
    overlay.autoresizingMask = [.flexibleWidth, .flexibleHeight]
    let button = RoundButton(type: .custom)
    button.frame = CGRect(x: 100, y: 100, width: 200, height: 200)
    button.backgroundColor = UIColor(red: 52 / 255, green: 120 / 255, blue: 246 / 255, alpha: 1)
    button.addAction(UIAction { _ in print("button") }, for: .touchUpInside)
    overlay.addSubview(button)
    view.addSubview(overlay)
  }

  override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent?) {
    if touches.first?.view == view { print("background") }
  }
}
