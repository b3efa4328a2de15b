import TouchKit
import TouchPatterns

final class HitArea: Screen {
  enum Variant: CaseIterable { case insets, plain }

  var variant: Variant = .insets
  private let card: UIView = Theme.card(CGRect(20, 140, 353, 520))

  override func viewDidLoad() {
    super.viewDidLoad()
    addTitle("Post")
    view.add(card, id: "parent")
    card.add(Artwork(1, frame: CGRect(16, 56, 321, 240), caption: "Glass lake"))
    card.add(Theme.label("Morning swim", CGRect(18, 14, 240, 28), size: 17, weight: .semibold))
    card.add(
      Theme.caption("The heart takes taps 20 pt around it, except where the star lies.", CGRect(150, 318, 190, 54)))

    addButton("small", CGRect(40, 330, 28, 28), inset: -20, symbol: "heart.fill", color: .systemPink, says: "Liked")
    addButton("neighbor", CGRect(78, 322, 44, 44), inset: 0, symbol: "star.fill", color: .systemOrange, says: "Starred")
    addButton("corner", CGRect(321, 4, 28, 28), inset: -20, symbol: "xmark", color: .systemGray, says: "Closed")
    addButton("shrunk", CGRect(16, 420, 321, 76), inset: 16, symbol: "trash", color: .systemRed, says: "Deleted")
    view.add(
      Theme.caption(
        "The close button's area ends at the card's edge. The red button ignores the outer 16 pt, against slips.",
        CGRect(36, 672, 321, 54)))
  }

  private func addButton(_ id: String, _ frame: CGRect, inset: CGFloat, symbol: String, color: UIColor, says: String) {
    let button: HitAreaButton = card.add(HitAreaButton(), id: id, frame: frame)
    // snippet: insets
    if variant == .insets {
      button.hitInsets = UIEdgeInsets(top: inset, left: inset, bottom: inset, right: inset)
    }
    // end
    let isSmall: Bool = frame.width < 30
    button.styled(symbol: symbol, color: isSmall ? .clear : color) { [unowned self] in say(says) }
    if isSmall { button.tintColor = color }
  }
}
