/// Hears what a scroll view does. Every method is optional.
@MainActor
public protocol UIScrollViewDelegate: AnyObject {
  /// The offset changed. This may write offsets.
  func scrollViewDidScroll(_ scrollView: UIScrollView)
  /// The pan began.
  func scrollViewWillBeginDragging(_ scrollView: UIScrollView)
  /// The finger lifted, at a velocity in points a millisecond. Change the target to land elsewhere.
  func scrollViewWillEndDragging(
    _ scrollView: UIScrollView, withVelocity velocity: CGPoint, targetContentOffset: UnsafeMutablePointer<CGPoint>)
  /// The drag is over.
  func scrollViewDidEndDragging(_ scrollView: UIScrollView, willDecelerate decelerate: Bool)
  /// A coast or a bounce starts.
  func scrollViewWillBeginDecelerating(_ scrollView: UIScrollView)
  /// It has come to rest.
  func scrollViewDidEndDecelerating(_ scrollView: UIScrollView)
  /// An animated change of offset has finished.
  func scrollViewDidEndScrollingAnimation(_ scrollView: UIScrollView)
  /// Whether a tap on the status bar may scroll to the top. The default is yes.
  func scrollViewShouldScrollToTop(_ scrollView: UIScrollView) -> Bool
  /// It has done so.
  func scrollViewDidScrollToTop(_ scrollView: UIScrollView)
}

// swift-format-ignore: AllPublicDeclarationsHaveDocumentation
extension UIScrollViewDelegate {
  public func scrollViewDidScroll(_: UIScrollView) {}
  public func scrollViewWillBeginDragging(_: UIScrollView) {}
  public func scrollViewWillEndDragging(
    _: UIScrollView, withVelocity _: CGPoint, targetContentOffset _: UnsafeMutablePointer<CGPoint>
  ) {}
  public func scrollViewDidEndDragging(_: UIScrollView, willDecelerate _: Bool) {}
  public func scrollViewWillBeginDecelerating(_: UIScrollView) {}
  public func scrollViewDidEndDecelerating(_: UIScrollView) {}
  public func scrollViewDidEndScrollingAnimation(_: UIScrollView) {}
  public func scrollViewShouldScrollToTop(_: UIScrollView) -> Bool { true }
  public func scrollViewDidScrollToTop(_: UIScrollView) {}
}
