import UIKit

// A card that follows the finger, tilts, and springs back.
class CardViewController: UIViewController {
  lazy var card: UIView = {
    let card = UIView(frame: CGRect(x: 0, y: 0, width: 260, height: 360))
    card.accessibilityIdentifier = "card"
    card.backgroundColor = .systemTeal
    card.layer.cornerRadius = 20
    card.layer.shadowColor = UIColor.black.cgColor
    card.layer.shadowOpacity = 0.2
    return card
  }()

  override func viewDidLoad() {
    super.viewDidLoad()
    view.backgroundColor = .systemBackground
    card.center = view.center
    view.addSubview(card)
    card.addGestureRecognizer(UIPanGestureRecognizer(target: self, action: #selector(handlePan(_:))))
  }

  @objc func handlePan(_ sender: UIPanGestureRecognizer) {
    guard let card = sender.view else { return }
    let translation = sender.translation(in: view)
    switch sender.state {
    case .began, .changed:
      card.transform = CGAffineTransform(translationX: translation.x, y: translation.y).rotated(by: translation.x / 600)
    case .ended, .cancelled:
      UIView.animate(
        withDuration: 0.5, delay: 0, usingSpringWithDamping: 0.6, initialSpringVelocity: 0, options: [],
        animations: { card.transform = .identity },
        completion: { _ in print("back from", Int(translation.x)) })
    default:
      break
    }
  }
}

func makeScene() -> UIViewController { CardViewController() }
