import AppSources

@testable import AppCompiler
@testable import TestSupport

/// Each rewrite, on text. `AppCodeTests` runs what they make.
struct RewriteTests {
  private func rewritten(_ source: String, by rewrite: (any Rewrite.Type)? = nil) -> String {
    let file = SourceFile(SourceText(path: "A.swift", text: source), conditions: Conditions())
    let module = Module(name: "A", files: [file])
    module.rewrite()
    if let rewrite {
      file.reset()
      rewrite.apply(to: file, in: module)
    }
    let text = String(decoding: file.edits.apply(to: file.code.bytes).text, as: UTF8.self)
    #expect(text.count { $0 == "\n" } == source.count { $0 == "\n" })
    return text.split(whereSeparator: \.isWhitespace).joined(separator: " ")
  }

  @Test func stringsAndCommentsAreLeftAlone() {
    let source = ##"let s = "import Foundation #selector(x)" // @objc"##
    #expect(rewritten(source) == source)
  }

  @Test func aBodyOfOneExpressionIsWrappedAndAnyOtherGainsDeclarations() {
    #expect(
      rewritten(
        "func f() -> Int { g() }\nfunc h() { guard a > 1, b else { return } }\nlet c = { $0.x }", by: Statements.self
      )
      .replacing(/\b\d{7,}\b/, with: "N")
        == "func f() -> Int { SceneSupport.result(SceneSupport.ShortRun(N, at: N), g()) } "
        + "func h() { let _touchstone = SceneSupport.Run(N); let _ = _touchstone.passes(N); "
        + "guard a > 1, _touchstone.passes(N), b "
        + "else { let _ = _touchstone.passes(N); return } } let c = { $0.x }")
  }

  @Test func aViewOfAnyOfUIKitsClassesIsNamed() {
    #expect(rewritten("let meter = UIPageControl()", by: Naming.self).contains(#"named(UIPageControl(), "meter""#))
    #expect(rewritten("let tint = UIColor()", by: Naming.self) == "let tint = UIColor()")
  }

  @Test func anArrayOfDatesIsNoDate() {
    #expect(
      rewritten("let all = ([NSDate](), [NSObject].init(), NSDate())", by: ChanceInitializers.self)
        == "let all = ([NSDate](), [NSObject].init(), SceneSupport.makeDate())")
  }

  @Test func imports() {
    #expect(
      rewritten(
        "import struct Foundation.Date\nimport os.log\nimport UIKit.UIView\nlet t: Foundation.Timer", by: Imports.self)
        == "import UIKit import OSLogRuntime import UIKit let t: UIKit.Timer")
  }

  @Test func conditionsAreThoseOfIOS() {
    #expect(
      rewritten(
        "#if os(macOS)\na\n#elseif canImport(UIKit) && canImport(Combine) && !canImport(AppKit)\nb\n#else\nc\n#endif")
        == "b")
  }

  @Test func attributes() {
    #expect(
      rewritten("class A {\n@objc(go:\n) dynamic func go() {}\n}", by: Attributes.self) == "class A { func go() {} }")
  }

  @Test func availability() {
    #expect(
      rewritten("if #available(iOS 26.0, *), #available(iOS 26.1, *), #unavailable(iOS 15) {}", by: Availability.self)
        == "if true, false, false {}")
  }

  @Test func literals() {
    #expect(
      rewritten(
        #"f(#colorLiteral(red: 1), #imageLiteral(resourceName: "a"), #keyPath(UIView.layer.isHidden))"#,
        by: Literals.self)
        == #"f(UIColor(red: 1), UIImage(imageLiteralResourceName: "a"), "layer.hidden")"#)
  }

  @Test(arguments: [
    ("go", #""go")"#), ("Self.go(sender:)", #""goWithSender:")"#), ("\ngo as (UIView) -> Void", #""goWithSender:")"#),
    ("A.named", #""other")"#),
    ("setter: size", #""setSize:")"#),
    ("view.endEditing", #"SceneSupport.kind(of: view).endEditing, name: "endEditing:")"#),
  ])
  func selectors(written: String, made: String) {
    let source =
      "class A { @objc func go() {}; @objc func go(sender: UIView) {}; @objc(other) func named() {}; let s = #selector(\(written)) }"
    #expect(rewritten(source, by: Selectors.self).contains("let s = Selector(" + made))
  }

  @Test func objectiveCProtocols() {
    #expect(
      rewritten(
        "@objc protocol P { optional func f() -> Int; optional var n: Int { get } }", by: ObjectiveCProtocols.self)
        == "@objc protocol P: ObjectiveCProtocol { func f() throws -> Int; }")
  }

  @Test func optionalCallsButNotClosures() {
    let text = rewritten(
      "@objc protocol P { optional func f() }; var f: (() -> Void)?; delegate?.f?().x; model.f?()",
      by: OptionalCalls.self)
    #expect(text.hasSuffix(#"SceneSupport.optional("f()", try? delegate?.f().x); model.f?()"#))
  }

  @Test func anOptionalMethodAsAValueIsToldFromAPropertyOfItsName() {
    let text = rewritten(
      "@objc protocol P { optional func dial(_ a: Int, to: Int) }; var dial: Int?; if let f = d?.dial(_:to:), let n = m.dial {}",
      by: OptionalCalls.self)
    #expect(text.hasSuffix(#"SceneSupport.method("dial(_:to:)", of: d, d?.dial(_:to:)), let n = m.dial {}"#))
  }

  @Test func initializerRequirementsGiveWayOnlyForBuiltInAdopters() {
    let own = "protocol P { init() }; struct S: P {}"
    #expect(rewritten(own, by: InitializerRequirements.self) == own)
    #expect(
      rewritten(own + "; extension UIView: P {}", by: InitializerRequirements.self)
        == "protocol P: SelfAssigning { }; struct S: P, TouchstonePWithInit {}; extension UIView: P {}")
  }

  @Test func categoryOverrides() {
    #expect(
      rewritten(
        "extension UIView { @objc func f() {} }; class A: UIView { override func f() { super.f() } }",
        by: CategoryOverrides.self)
        == "extension UIView { @objc func f_inUIView() {} }; class A: UIView { func f_inA() { super.f_inUIView() } }")
  }

  @Test func methodsAreDivertedOnlyInAModuleThatSwizzles() {
    let source = "extension UIView { @objc func a() {}; @objc func b() {} }; let s = #selector(UIView.a)"
    #expect(rewritten(source, by: SwizzledMethods.self) == source)
    let text = rewritten(source + "; method_exchangeImplementations(x, y)", by: SwizzledMethods.self)
    #expect(text.contains(#"func a() { if let result = SceneSupport.diverted("a""#) && text.contains("func b() {}"))
  }

  @Test func superclasses() {
    #expect(
      rewritten("class A: NSObject {}; class B: NSObject {}; class C: B { dynamic var n = 0 }", by: Superclasses.self)
        .hasPrefix("class A: StableObject {}; class B: ObjectiveCObject {}"))
  }

  @Test func extensionOverrides() {
    #expect(
      rewritten("class A: B {}\nextension A { override func f(_ x: Int) { super.f(x) } }", by: ExtensionOverrides.self)
        == "class A: B { override func f(_ p0: Int) { f_inA(p0) }; } extension A { func f_inA(_ x: Int) { super.f(x) } }"
    )
  }

  @Test func observedProperties() {
    let text = rewritten(
      #"class A: NSObject { dynamic var n = 0 }; a.observe(\.b?.isHidden) {}"#, by: ObservedProperties.self)
    #expect(text.contains(#"willSet { willChangeValue(forKey: "n"); }"#) && text.contains(#"named: "b.hidden""#))
  }

  @Test func cellInitializers() {
    #expect(
      rewritten(
        "class A: UITableViewCell { override init(style: S, reuseIdentifier: String?) {} }", by: CellInitializers.self
      ).contains("{ required init(style:"))
  }

  @Test func naming() {
    #expect(
      rewritten("let buy = UIButton(), size = CGSize()", by: Naming.self)
        == #"let buy = SceneSupport.named(UIButton(), "buy", in: "buy", mark: "de28"), size = CGSize()"#)
  }

  @Test func methodRegistrationTakesOnlyWhatObjectiveCSees() {
    let text = rewritten("class A { @objc private func go() {}; func plain() {} }", by: MethodRegistration.self)
    #expect(text.contains("self.go()") && !text.contains("self.plain()"))
  }
}
