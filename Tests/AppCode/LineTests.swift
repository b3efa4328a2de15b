@testable import TestSupport

/// What a verdict knows of the app's own statements, from compiled code.
@MainActor
struct LineTests {
  let scratch: Scratch

  init() throws { scratch = try Scratch() }

  /// A screen with a button `go` under `tap 100,100`, whose action is `tapped`. The members start on line 11.
  private func screen(setUp: String = "", _ members: String) throws {
    try scratch.write(
      """
      import UIKit
      final class ViewController: UIViewController {
        let go = UIButton(frame: CGRect(x: 50, y: 70, width: 100, height: 60))
        let card = UIView(frame: CGRect(x: 50, y: 300, width: 200, height: 200))
        override func viewDidLoad() {
          go.addTarget(self, action: #selector(tapped), for: .touchUpInside)
          view.addSubview(go)
          view.addSubview(card)
          \(setUp)
        }
      \(members)
      }
      """, to: "A.swift")
  }

  private func said(_ arguments: String) -> String {
    scratch.run("touchstone play A.swift \(arguments) 2>&1; echo status $?").output
  }

  @Test func everyFormOfBodyIsFollowedAndMeansWhatItDid() throws {
    try screen(
      """
        @resultBuilder enum Sum { static func buildBlock(_ parts: Int...) -> Int { parts.reduce(0, +) } }
        @Sum var built: Int { 1
          2 }
        let label: UILabel! = UILabel(); var count = 0 { didSet { print("set") } }
        var sign: CGFloat { count > 0 ? 1 : -1 }
        func pick(_ n: Int) -> String { switch n { case 0: "none"
          case 1: "one"
          default: fatalError() } }
        func size(_ isBig: Bool) -> CGSize { if isBig { .init(width: 9, height: 9) }
          else { .zero } }
        func risky() throws -> Int { throw CancellationError() }
        @objc func tapped() {
          defer { print("deferred") }
          count += 1
          let word = if count == 1 { pick(count) } else { "more" }
          outer: for n in [3, 1, 2].sorted(by: { $0 < $1 }).map({ abs($0) }) {
            if n == 1 { continue outer } else if n == 3 { break outer }
            print(n, word, built, sign, size(false).width)
          }
          do { _ = try risky() }
          catch { print("caught") }
          if label.frame.contains(view.center) || label.isHidden { print("never") }
          Task {
            try await Task.sleep(for: .milliseconds(10))
            card.alpha = 0.5
          }
        }
      """)
    let lines =
      [17, 20, 23, 28, 31, 35].map { "--expect A.swift:\($0)" } + [18, 32].map { "--unwanted A.swift:\($0)" }
    let output = said("tap 100,100 " + lines.joined(separator: " "))
    #expect(output.contains("set\n2 one 3 1.0 0.0\ncaught\ndeferred\n"), "\(output)")
    #expect(
      output.contains("set the `alpha` of `card` (A.swift:4) at A.swift:35") && output.hasSuffix("status 0\n"),
      "\(output)")
  }

  @Test func aPanThatIsSwitchedOffAndOnAgainIsNoFault() throws {
    try screen(
      setUp: "card.addGestureRecognizer(UIPanGestureRecognizer(target: self, action: #selector(dragged)))",
      """
        @objc func tapped() {}
        @objc func dragged(_ pan: UIPanGestureRecognizer) {
          guard pan.state == .began else { return }
          pan.isEnabled = false
          pan.isEnabled = true
        }
      """)
    let output = said("drag 100,400 by 0,100")
    #expect(output.contains("ran twice") && !output.contains("was left as"), "\(output)")
  }

  @Test func aLineThatRanAsWishedAndToNoUseIsTold() throws {
    try screen(
      setUp: "card.addGestureRecognizer(UIPanGestureRecognizer(target: self, action: #selector(dragged)))",
      """
        @objc func tapped() {}
        @objc func dragged(_ pan: UIPanGestureRecognizer) {
          let home = card.frame
          if pan.state == .ended {
            card.frame = home
          } else {
            card.center.y = 400 + pan.translation(in: view).y
          }
        }
      """)
    let output = said("drag 100,400 by 0,100 --expect A.swift:15")
    #expect(output.contains("as you wanted") && output.contains("so it stayed there"), "\(output)")
  }

  @Test func aPressThatWasUsedIsNotBlamedForWhatItsHandlerDoes() throws {
    try screen(
      setUp:
        "let list = UIScrollView(frame: view.bounds); list.contentSize.height = 3000; view.addSubview(list); "
        + "list.addGestureRecognizer(UILongPressGestureRecognizer(target: self, action: #selector(held)))",
      """
        @objc func tapped() {}
        @objc func held(_ press: UILongPressGestureRecognizer) {
          if press.state == .changed { go.tag = 1 }
        }
      """)
    let output = said("drag 100,400 by 0,-100 hold 700 --unwanted A.swift:13")
    #expect(output.contains("against your wish") && !output.contains("Cure"), "\(output)")
  }

  @Test func aCallbackOfARowsSwipeIsExplainedByThatSwipe() throws {
    try scratch.write(
      """
      import UIKit
      final class Rows: UITableViewController {
        let slide = UIPanGestureRecognizer()
        override func viewDidLoad() { view.addGestureRecognizer(slide); slide.addTarget(self, action: #selector(slid)) }
        @objc func slid() {}
        override func tableView(_ table: UITableView, numberOfRowsInSection section: Int) -> Int { 9 }
        override func tableView(_ table: UITableView, cellForRowAt path: IndexPath) -> UITableViewCell { UITableViewCell() }
        override func tableView(_ table: UITableView, commit style: UITableViewCell.EditingStyle, forRowAt path: IndexPath) {
          print("deleted")
        }
      }
      """, to: "A.swift")
    let output = said("drag 370,200 by -330,0 --expect A.swift:9")
    #expect(output.contains(".swipe` failed because `slide` recognized first"), "\(output)")
  }

  @Test func aListThatFindsItsTappedRowItselfIsNoFault() throws {
    try scratch.write(
      """
      import UIKit
      final class Rows: UITableViewController {
        override func viewDidLoad() { view.addGestureRecognizer(UITapGestureRecognizer(target: self, action: #selector(tapped))) }
        @objc func tapped(_ tap: UITapGestureRecognizer) { print(tableView.indexPathForRow(at: tap.location(in: view))!) }
        override func tableView(_ table: UITableView, numberOfRowsInSection section: Int) -> Int { 9 }
        override func tableView(_ table: UITableView, cellForRowAt path: IndexPath) -> UITableViewCell { UITableViewCell() }
      }
      """, to: "A.swift")
    let output = said("tap 100,200")
    #expect(output.contains("`tapped`") && !output.contains("Cure"), "\(output)")
  }

  @Test(arguments: [("return true", true), ("true", true), ("return canGoBack", false)])
  func aBackSwipeOnTheFirstScreenIsBlamedOnlyIfItsDelegateAlwaysAgrees(answer: String, isBlamed: Bool) throws {
    try scratch.write(
      """
      import UIKit
      final class Home: UIViewController, UIGestureRecognizerDelegate {
        var canGoBack = false
        override func viewDidAppear(_ animated: Bool) { navigationController?.interactivePopGestureRecognizer?.delegate = self }
        func gestureRecognizerShouldBegin(_ recognizer: UIGestureRecognizer) -> Bool { \(answer) }
      }
      func makeScene() -> UIViewController { UINavigationController(rootViewController: Home()) }
      """, to: "A.swift")
    let output = said("wait 500 drag 3,500 by 200,0")
    #expect(output.contains("The drag went to") && output.contains("freezes") == isBlamed, "\(output)")
  }

  @Test func aBodyThatMarkersWouldBreakIsCompiledWithoutThem() throws {
    try screen(
      """
        struct Trail { mutating func point(_ place: Int) {} }
        func draw(at place: Int) { var trail = Trail(); trail.point(place) }
        @objc func tapped() { print("tapped") }
      """)
    #expect(said("tap 100,100 --expect A.swift:13").hasSuffix("status 0\n"))
    #expect(said("tap 100,100 --expect A.swift:12").contains("A.swift:12: there is no statement to follow"))
  }

  @Test func aFunctionOfOneExpressionIsLeftWhetherItReturnsOrThrows() throws {
    try screen(
      setUp: "go.isEnabled = (try? risky()) ?? isSure",
      """
        struct Slip: Error {}
        var isSure: Bool { false }
        func slip() throws -> Bool { throw Slip() }
        func risky() throws -> Bool { try slip() }
        @objc func tapped() {}
      """)
    let output = said("tap 100,100 --expect go")
    #expect(output.contains("was set at A.swift:9"), "\(output)")
  }

  @Test func aBadPointerAfterADeepRecursionIsNoOverflow() throws {
    try screen(
      """
        func sum(_ n: Int) -> Int { n == 0 ? 0 : n + sum(n - 1) }
        @objc func tapped() {
          card.alpha = CGFloat(sum(1000))
          print(UnsafePointer<Int>(bitPattern: 8)!.pointee)
        }
      """)
    let output = said("tap 100,100")
    #expect(output.contains("Bad pointer") && !output.contains("overflowed"), "\(output)")
  }

  /// The backtracer cannot find its way out of `malloc`.
  @Test func anOverflowInsideTheRuntimeIsToldAtItsRecursion() throws {
    try screen(
      """
        func name(_ n: Int) -> String { String(repeating: "x", count: 5000 + n % 7) }
        func descend(_ n: Int) {
          _ = name(n)
          descend(n + 1)
        }
        @objc func tapped() { descend(0) }
      """)
    let output = said("tap 100,100")
    #expect(output.contains("A.swift:14") && output.contains("overflowed the stack"), "\(output)")
  }

  @Test func theConditionThatTurnedThePathAwayIsToldWithItsValues() throws {
    try screen(
      setUp: "credit = 3",
      """
        var credit = 0, isOpen = true
        @objc func tapped() {
          guard isOpen,
            credit > 5 else { return }
          pay()
        }
        func pay() { print("paid") }
        func topUp() { credit = 10 }
      """)
    let output = said("tap 100,100 --expect A.swift:17")
    #expect(
      output.contains("`guard isOpen, credit > 5` (A.swift:13) failed at `credit > 5`, with `credit` at 3"),
      "\(output)")
    #expect(
      output.contains("`credit` was last set by `credit = 3` (A.swift:9). `credit = 10` (A.swift:18) would set it"),
      "\(output)")
    #expect(output.hasSuffix("status 1\n"))
    #expect(said("tap 100,100 --expect A.swift:13 --unwanted A.swift:15").hasSuffix("status 0\n"))
  }

  @Test func aLineBehindAClosedGateGetsThatGateItsWriterAndATriedCure() throws {
    try screen(setUp: "go.isUserInteractionEnabled = false", #"  @objc func tapped() { print("paid") }"#)
    let output = said("tap 100,100 --expect A.swift:11")
    #expect(output.contains("was set at A.swift:9, in `viewDidLoad`.") && output.contains("[tried]"), "\(output)")
  }

  @Test func aNilDelegateAndAnUnwantedLineAreTraced() throws {
    try screen(
      """
        var onDone: (() -> Void)?
        @objc func tapped() {
          if view.alpha > 0.5 { finish() }
        }
        func finish() { onDone?() }
        func wire() { onDone = {
          print("done") } }
      """)
    let unwanted = said("tap 100,100 --unwanted A.swift:15")
    #expect(
      unwanted.contains(
        "UIKit called `tapped` (A.swift:12) for the `touchUpInside` of `go`, as A.swift:6 had asked; `if view.alpha > 0.5` (A.swift:13) held"
      ), "\(unwanted)")
    #expect(said("tap 100,100 --expect A.swift:17").contains("`wire` (A.swift:16), which did not run"))
  }

  @Test func aWrongPlaceIsAnErrorThatSaysWhatWouldDo() throws {
    try screen("  @objc func tapped() {}")
    #expect(said("tap 100,100 --expect A.swift:1").contains("The nearest is on line 6."))
    #expect(said("tap 100,100 --expect B.swift:6").contains(#"ends in "B.swift""#))
    #expect(
      scratch.run("touchstone play overlay tap 9,99 --expect A.swift:1 2>&1").output.contains(
        "only a scene that is run from Swift has lines"))
  }

  @Test(arguments: [
    ("card.center.y += pan.translation(in: view).y * 0.3", "parallax"),
    ("card.center.y = min(card.center.y + pan.translation(in: view).y, 450)", "a clamp"),
    ("card.center.y = (pan.location(in: view).y / 60).rounded() * 60", "notches"),
    ("card.center.x += pan.translation(in: view).x", "a rail"),
  ])
  func deliberateMotionIsNoFault(statement: String, effect: String) throws {
    try screen(
      setUp: "card.addGestureRecognizer(UIPanGestureRecognizer(target: self, action: #selector(dragged)))",
      """
        @objc func tapped() {}
        @objc func dragged(_ pan: UIPanGestureRecognizer) {
          \(statement)
          pan.setTranslation(.zero, in: view)
        }
      """)
    let output = said("drag 100,400 by 40,300 --json")
    #expect(output.contains(#""causes":[],"cures":[]"#), "\(effect): \(output)")
    #expect(output.contains(#""states":["began","changed","ended"],"lines":["A.swift:13","A.swift:14"]"#), "\(output)")
  }

  @Test func aLibrarysWriteIsToldAtTheAppsCallAndAtItsOwnLine() throws {
    _ = scratch.run("mkdir Kit")
    try scratch.write(
      "import UIKit\npublic func freeze(_ view: UIView) {\n  view.isUserInteractionEnabled = false\n}",
      to: "Kit/Kit.swift")
    try screen(setUp: "freeze(go)", "  @objc func tapped() {}\n}\nimport Kit\nextension ViewController {")
    let output = said("tap 100,100 --with Kit")
    #expect(output.contains("was set at A.swift:9, through Kit.swift:3, in `viewDidLoad`."), "\(output)")
  }

  @Test func aFailedCastAndAnExceptionAreToldAtTheirOwnLines() throws {
    try screen(
      """
        var name: String {
          return ([1] as Any) as! String
        }
        @objc func tapped() {
          UIStepper().stepValue = 0
        }
        override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent?) { title = name }
      """)
    #expect(
      said("tap 300,700").contains(
        "A.swift:12: the scene's code trapped at 0 ms: Could not cast value of type 'Swift.Array<Swift.Int>' to"))
    #expect(said("tap 100,100").contains("That was at A.swift:15, in `tapped`."))
  }

  @Test func aTraceIsTheSameWhetherOrNotTheCodeIsFollowed() throws {
    try screen("  @objc func tapped() { card.center.y += 5 }")
    #expect(
      scratch.run(
        "touchstone play A.swift tap 100,100 --record r.jsonl --trace a >/dev/null && touchstone replay r.jsonl --allow-code --headless --trace b >/dev/null"
          + " && grep -v '\"scene\"' a > c && grep -v '\"scene\"' b | cmp - c && grep -c '\"ran\"' c"
      ).output == "1\n")
  }

  @Test func completingACancelledTransitionIsTheFault() throws {
    try screen(
      setUp: """
        sheet.modalPresentationStyle = .fullScreen; sheet.transitioningDelegate = self; \
        sheet.view.addGestureRecognizer(UIPanGestureRecognizer(target: self, action: #selector(pull)))
        """,
      """
        let sheet = UIViewController(), driver = UIPercentDrivenInteractiveTransition()
        @objc func tapped() { present(sheet, animated: false) }
        @objc func pull(_ pan: UIPanGestureRecognizer) {
          if pan.state == .began { dismiss(animated: true) } else if pan.state == .ended { driver.cancel() }
        }
      }
      extension ViewController: UIViewControllerTransitioningDelegate, UIViewControllerAnimatedTransitioning {
        func animationController(forDismissed: UIViewController) -> UIViewControllerAnimatedTransitioning? { self }
        func interactionControllerForDismissal(using: UIViewControllerAnimatedTransitioning) -> UIViewControllerInteractiveTransitioning? { driver }
        func transitionDuration(using: UIViewControllerContextTransitioning?) -> TimeInterval { 0.3 }
        func animateTransition(using context: UIViewControllerContextTransitioning) {
          UIView.animate(withDuration: 0.3, animations: { self.sheet.view.alpha = 0.5 }) { _ in context.completeTransition(true) }
        }
      """)
    let text = said("tap 100,100 drag 200,200 by 0,80 wait 900")
    #expect(text.contains("`completeTransition(true)`") && !text.contains("cancelsTouchesInView"), "\(text)")
  }

  @Test func aListsLongPressIsNotBlamedForGettingItsRows() throws {
    try screen(
      setUp: """
        table.dataSource = self; view.addSubview(table); \
        table.addGestureRecognizer(UILongPressGestureRecognizer(target: self, action: #selector(held)))
        """,
      """
        let table = UITableView(frame: CGRect(x: 0, y: 0, width: 393, height: 852))
        @objc func held(_ press: UILongPressGestureRecognizer) {
          if press.state == .changed { table.contentOffset.y = 0 }
        }
        @objc func tapped() { [NSObject]().forEach(NotificationCenter.default.removeObserver) }
      }
      extension ViewController: UITableViewDataSource {
        func tableView(_: UITableView, numberOfRowsInSection: Int) -> Int { 3 }
        func tableView(_: UITableView, cellForRowAt: IndexPath) -> UITableViewCell { UITableViewCell() }
      """)
    let text = said("drag 200,100 by 0,60 hold 700 --unwanted A.swift:13")
    #expect(text.contains("against your wish") && !text.contains("shouldReceive"), "\(text)")
  }
}
