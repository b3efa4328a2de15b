/// How lines of text sit in their box.
public enum NSTextAlignment: Sendable { case left, center, right, natural }

/// Shows text. It starts with interaction off.
open class UILabel: UIView {
  /// The text.
  open var text: String? { didSet { if text != oldValue { contentChanged() } } }
  /// The font.
  open var font: UIFont! = .systemFont(ofSize: 17) { didSet { contentChanged() } }
  /// The colour of the text.
  open var textColor: UIColor! = .label { didSet { invalidateSnapshot() } }
  /// How the lines sit.
  open var textAlignment: NSTextAlignment = .natural { didSet { invalidateSnapshot() } }
  /// The most lines to show, or 0 for any number.
  open var numberOfLines: Int = 1 { didSet { contentChanged() } }
  /// Whether one line shrinks, to at most half size, before it is cut short.
  open var adjustsFontSizeToFitWidth: Bool = false { didSet { invalidateSnapshot() } }

  open override var intrinsicContentSize: CGSize { sizeThatFits(.zero) }

  open override func sizeThatFits(_ size: CGSize) -> CGSize {
    let font: UIFont = self.font ?? .systemFont(ofSize: 17)
    let width: CGFloat = numberOfLines == 1 || size.width <= 0 ? .infinity : size.width
    let lines: [String] = font.lines(of: text ?? "", width: width, limit: numberOfLines)
    return CGSize(
      width: (lines.map(font.width(of:)).max() ?? 0).rounded(.up),
      height: (CGFloat(lines.count) * font.lineHeight).rounded(.up))
  }

  override func applyClassDefaults() { isUserInteractionEnabled = false }
  override var displayedText: String? { text }

  override func paint(on canvas: Canvas) {
    guard let text, var font else { return }
    if adjustsFontSizeToFitWidth, numberOfLines == 1, !text.isEmpty {
      font = font.withSize(font.pointSize * (bounds.width / font.width(of: text)).clamped(0.5, 1))
    }
    canvas.text(text, in: bounds, font: font, color: textColor ?? .label, align: textAlignment, lines: numberOfLines)
  }

  private func contentChanged() {
    invalidateSnapshot()
    invalidateIntrinsicContentSize()
  }
}
