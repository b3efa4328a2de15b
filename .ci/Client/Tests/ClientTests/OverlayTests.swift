import Testing
import TouchPatterns
import TouchReplay

@MainActor @Test func aTapPassesThroughTheOverlay() throws {
  let test = TouchTest {
    let screen = UIViewController()
    let button = UIButton(frame: CGRect(x: 100, y: 200, width: 80, height: 44))
    button.accessibilityIdentifier = "buy"
    screen.view.addSubview(button)
    screen.view.addSubview(PassthroughView(frame: screen.view.bounds))
    return screen
  }
  try test.tap("buy")
  #expect(test.trace.firedControls == ["buy"])
}
