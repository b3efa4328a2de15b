import TouchKit

/// The methods that UIKit calls, by their Swift names.
enum Callback {
  static let opening: Set<String> = ["touchesBegan(_:with:)", "beginTracking(_:with:)"]
  static let following: Set<String> = ["touchesMoved(_:with:)", "continueTracking(_:with:)"]
  static let closing: Set<String> = ["touchesEnded(_:with:)", "endTracking(_:with:)"]
  static let cancelling: Set<String> = ["touchesCancelled(_:with:)", "cancelTracking(with:)"]
  static let willEndDragging: String = "scrollViewWillEndDragging(_:withVelocity:targetContentOffset:)"
  static let didEndDragging: String = "scrollViewDidEndDragging(_:willDecelerate:)"
  static let didEndDecelerating: String = "scrollViewDidEndDecelerating(_:)"

  static func isTracking(_ name: String) -> Bool {
    [opening, following, closing, cancelling].contains { $0.contains(name) }
  }

  /// Whether it tells of something that the user did.
  static func isOfTouch(_ name: String) -> Bool {
    isTracking(name)
      || ["scrollViewDid", "scrollViewWill", "textFieldDid", "textViewDid"].contains(where: name.hasPrefix)
      || name.split(separator: ":").dropFirst().contains { label in
        ["didSelect", "didDeselect", "didHighlight", "didUnhighlight"].contains(where: label.hasPrefix)
          || ["commit", "moveRowAt", "moveItemAt"].contains(label)
      }
  }

  /// The gesture of UIKit's own that leads to it, for one that is not of a tap or a scroll.
  static func gesture(behind name: String) -> SystemGesture? {
    let marks: [(SystemGesture, [String])] = [
      (.rowSwipe, [":commit:", "SwipeActionsConfigurationForRowAt:", ":editActionsForRowAt:", "EditingRowAt:"]),
      (.reorder, [":moveRowAt:", ":moveItemAt:"]),
      (.menu, [":contextMenuConfigurationFor"]),
      (.zoom, ["scrollViewDidZoom(", "scrollViewWillBeginZooming(", "scrollViewDidEndZooming("]),
    ]
    return marks.first { $0.1.contains(where: name.contains) }?.0
  }

  /// Whether UIKit calls it for its own ends, even in the middle of sending an action.
  static func isRoutine(_ name: String) -> Bool {
    isOfLayout(name)
      || ["tableView(", "collectionView(", "numberOfSections(", "viewDid", "viewWill", "loadView(", "sendAction("]
        .contains(where: name.hasPrefix)
  }

  static func fillsCell(_ name: String) -> Bool {
    [":cellForRowAt:", ":cellForItemAt:", ":willDisplay:"].contains(where: name.contains)
  }

  static func isOfLayout(_ name: String) -> Bool {
    ["layoutSubviews()", "viewDidLayoutSubviews()", "viewWillLayoutSubviews()", "updateConstraints()"].contains(name)
  }
}
