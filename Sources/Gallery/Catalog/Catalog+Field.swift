extension DeadTap: Varied {}
extension BottomSheet: Varied {}
extension ScrollControls: Varied {}
extension TapStealsRow: Varied {}
extension BackSwipe: Varied {}
extension Photo: Varied {}

extension Catalog {
  static let field: [GalleryScene] = [
    GalleryScene(
      name: "dead-tap", title: "The dead tap", summary: "A tap that is lost after a fling pins the header",
      problem: "After a fling pins the header the screen is still, yet the next tap on a row is lost. The outer view "
        + "is still decelerating while a delegate holds its offset, and the tap is spent on stopping it.",
      cure: "Hold the offset with `setContentOffset(_:animated:)`, which also ends the deceleration.",
      thingsToTry: ["Fling upward from the header, then tap a row within a second or two."],
      variants: [
        DeadTap.variant(.fixed, .works, "Holding a view also ends its coast.", code: "pinning"),
        DeadTap.variant(.broken, .broken, "Assigning `contentOffset` leaves the coast running.", code: "pinning"),
      ]),
    GalleryScene(
      name: "bottom-sheet", title: "Bottom sheet", summary: "One drag that raises a sheet and scrolls its list",
      problem: "A drag on the list scrolls it but never raises the sheet. "
        + "Both pans are ready at once, the deeper one wins, and a drag never changes owner.",
      cure: "Let the pans run together, and hold the list still until the sheet is up.",
      thingsToTry: ["Drag upward on the list, all the way.", "Drag back down without lifting."],
      variants: [
        BottomSheet.variant(.fixed, .works, "One drag raises the sheet and goes on into the list.", code: "handover"),
        BottomSheet.variant(.broken, .broken, "The list's pan excludes the sheet's.", code: "handover"),
      ]),
    GalleryScene(
      name: "scroll-controls", title: "Controls that scroll", summary: "A slider and a button inside a scroll view",
      problem: "A quick drag on the slider scrolls, and a drag from a held button does not. A scroll view holds "
        + "touches back for 150 ms, and once a control has one it will not take it away.",
      cure: "Turn off `delaysContentTouches`, and override `touchesShouldCancel(in:)`.",
      thingsToTry: ["Drag the slider's thumb without pausing.", "Hold the button, then drag."],
      variants: [
        ScrollControls.variant(
          .fixed, .works, "The slider keeps its drag; the button gives way.", code: "control-friendly"),
        ScrollControls.variant(.broken, .broken, "A plain scroll view.", code: "scroll-class"),
      ]),
    GalleryScene(
      name: "tap-steals-row", title: "Tap steals the row", summary: "A tap recognizer that eats row selection",
      problem: "After a tap is added to dismiss the keyboard, rows can no longer be selected. "
        + "A table selects in `touchesEnded`, and the recognizer cancels the touch first.",
      cure: "Turn off `cancelsTouchesInView` on the tap.",
      thingsToTry: ["Tap a row.", "On the broken variant, hold a row for two seconds."],
      variants: [
        TapStealsRow.variant(.fixed, .works, "The tap fires and the row is selected.", code: "dismiss"),
        TapStealsRow.variant(.broken, .broken, "The tap cancels the table's touch.", code: "dismiss"),
      ]),
    GalleryScene(
      name: "back-swipe", title: "Back swipe", summary: "A pager that eats the swipe from the edge",
      problem: "The swipe from the left edge only bounces the pager. "
        + "Both pans are ready at once, and the one on the deeper view wins.",
      cure: "Make the pager's pan require the edge pan to fail.",
      thingsToTry: ["Drag right from the very edge of the screen.", "Tap an album to come back."],
      variants: [
        BackSwipe.variant(.fixed, .works, "The pager waits for the edge pan.", code: "back"),
        BackSwipe.variant(.broken, .broken, "The pager wins the tie.", code: "back"),
      ]),
    GalleryScene(
      name: "photo", title: "Pinch, turn and tap", summary: "Pan, pinch, rotation and two kinds of tap",
      problem: "A photo can be zoomed or turned, but not both at once, and a double tap also counts as a single. "
        + "The first recognizer to begin fails the rest, except that a tap never fails one that needs more taps.",
      cure: "Let a delegate allow them together, and make the single tap wait for the double.",
      thingsToTry: ["Hold Alt and drag in an arc, to pinch and turn.", "Double-tap."],
      variants: [
        Photo.variant(
          .fixed, .works, "All three run together, and the taps are told apart.", code: "relations", "together"),
        Photo.variant(.broken, .broken, "No delegate and no requirement.", code: "relations"),
      ]),
  ]
}
