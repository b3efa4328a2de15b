/// The top of a scene's view tree.
open class UIWindow: UIView {
  /// The controller whose view fills the window.
  open var rootViewController: UIViewController? {
    didSet {
      oldValue?.viewIfLoaded?.removeFromSuperview()
      guard let view = rootViewController?.view else { return }
      view.frame = bounds
      view.autoresizingMask = [.flexibleWidth, .flexibleHeight]
      addSubview(view)
    }
  }

  private(set) weak var owner: Engine?

  open override var next: UIResponder? { owner?.application ?? super.next }

  func attach(to engine: Engine) {
    owner = engine
    window = self
    accessibilityIdentifier = "window"
    ticket = engine.names.ticket(for: self)
    engine.application.keyWindow = self
    refreshSafeArea()
  }
}
