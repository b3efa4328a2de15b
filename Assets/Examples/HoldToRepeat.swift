import UIKit

// A button that counts up for as long as it is held.
class CounterViewController: UIViewController {
  private var timer: Timer?
  private let label = UILabel()
  private var count = 0 {
    didSet { label.text = String(count) }
  }

  override func viewDidLoad() {
    super.viewDidLoad()
    label.font = UIFont.boldSystemFont(ofSize: 48)
    label.textAlignment = .center
    let button = UIButton(configuration: .filled())
    button.accessibilityIdentifier = "more"
    button.setTitle("Hold", for: .normal)
    button.addTarget(self, action: #selector(start), for: .touchDown)
    button.addTarget(self, action: #selector(stop), for: [.touchUpInside, .touchUpOutside, .touchCancel])

    let stack = UIStackView(arrangedSubviews: [label, button])
    stack.axis = .vertical
    stack.spacing = 16
    stack.distribution = .fillEqually
    stack.frame = view.bounds.insetBy(dx: 90, dy: 340)
    view.addSubview(stack)
  }

  @objc private func start() {
    timer = Timer.scheduledTimer(
      timeInterval: 0.1, target: self, selector: #selector(tick), userInfo: nil, repeats: true)
  }

  @objc private func tick() { count += 1 }

  @objc private func stop() {
    timer?.invalidate()
    DispatchQueue.main.asyncAfter(deadline: .now() + 0.5) { [weak self] in print("counted", self?.count ?? 0) }
  }
}

func makeScene() -> UIViewController { CounterViewController() }
