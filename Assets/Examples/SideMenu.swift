import UIKit

// A menu that slides in from the edge, and closes on a tap outside it or a swipe.
class MenuViewController: UIViewController {
  override func loadView() {
    view = UIView()
    view.backgroundColor = .secondarySystemBackground
  }
}

class ContainerViewController: UIViewController, UIGestureRecognizerDelegate {
  private let menu = MenuViewController()
  private var isOpen = false {
    didSet {
      print(isOpen ? "open" : "closed")
      UIView.animate(withDuration: 0.3) { self.menu.view.frame.origin.x = self.isOpen ? 0 : -280 }
    }
  }

  init() {
    super.init(nibName: nil, bundle: nil)
  }

  @available(*, unavailable)
  required init?(coder: NSCoder) { fatalError() }

  override func viewDidLoad() {
    super.viewDidLoad()
    addChild(menu)
    menu.view.frame = CGRect(x: -280, y: 0, width: 280, height: view.bounds.height)
    view.addSubview(menu.view)
    menu.didMove(toParent: self)

    let edge = UIScreenEdgePanGestureRecognizer(target: self, action: #selector(edgePanned))
    edge.edges = .left
    let tap = UITapGestureRecognizer(target: self, action: #selector(close))
    tap.delegate = self
    let swipe = UISwipeGestureRecognizer(target: self, action: #selector(close))
    swipe.direction = .left
    for recognizer in [edge, tap, swipe] { view.addGestureRecognizer(recognizer) }
  }

  @objc func edgePanned(_ recognizer: UIScreenEdgePanGestureRecognizer) {
    if recognizer.state == .recognized { isOpen = true }
  }

  @objc func close() { isOpen = false }

  func gestureRecognizer(_ gestureRecognizer: UIGestureRecognizer, shouldReceive touch: UITouch) -> Bool {
    touch.view?.isDescendant(of: menu.view) == false
  }
}

func makeScene() -> UIViewController { ContainerViewController() }
