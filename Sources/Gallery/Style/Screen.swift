import TouchKit

/// A gallery scene's controller: a grey page with a title, and a banner that answers touches.
class Screen: UIViewController {
  private let banner: UILabel = Theme.label("", .zero, size: 14, weight: .semibold, color: .white, align: .center)
  private var bannerTimer: Timer?
  private var counts: [String: Int] = [:]

  /// The page below the title.
  var page: CGRect { CGRect(0, Theme.top, view.bounds.width, view.bounds.height - Theme.top) }

  override func viewDidLoad() {
    view.accessibilityIdentifier = "screen"
    view.backgroundColor = .systemGroupedBackground
    view.tintColor = Theme.accent
  }

  @discardableResult
  func addTitle(_ text: String, to parent: UIView? = nil) -> UILabel {
    (parent ?? view).add(Theme.label(text, CGRect(20, 58, 353, 40), size: 26, weight: .bold), id: "title")
  }

  /// Shows a message for a moment, with a count if it has been shown before.
  func say(_ message: String) {
    counts[message, default: 0] += 1
    banner.text = message + (counts[message] == 1 ? "" : "  ×\(counts[message] ?? 0)")
    banner.backgroundColor = UIColor(red: 0.11, green: 0.12, blue: 0.18, alpha: 1)
    banner.layer.cornerRadius = 17
    let width: CGFloat = banner.intrinsicContentSize.width + 32
    view.add(banner, id: "banner", frame: CGRect(view.bounds.width - width - 16, 61, width, 34))
    bannerTimer?.invalidate()
    bannerTimer = Timer.scheduledTimer(withTimeInterval: 1.5, repeats: false) { [weak self] _ in
      self?.banner.removeFromSuperview()
    }
  }
}
