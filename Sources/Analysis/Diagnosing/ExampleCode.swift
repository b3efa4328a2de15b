import TouchKit
import TouchReplay
import TouchSupport

/// Stands for the compiler in an example. It outlines a few lines of pseudo-Swift, which the example then runs by number.
///
/// Indentation is nesting, and a function is written as `func name(_:)`, and a closure as `{ taker`.
@MainActor
final class ExampleCode {
  static let file: String = "Example.swift"

  private let byLine: [Int: Site]

  init(_ text: String, of owner: String, in engine: Engine?) {
    var (sites, byLine, blocks): ([CodeSite], [Int: Site], [Site]) = ([], [:], [])
    for (index, line) in text.split(separator: "\n").enumerated() {
      blocks = Array(blocks.prefix(line.prefix { $0 == " " }.count / 2))
      byLine[index + 1] = sites.count
      let own: [CodeSite] = Self.sites(
        for: String(line.drop { $0 == " " }), line: index + 1, of: owner, in: blocks.last, from: sites.count)
      sites += own
      blocks.append(sites.count - 1)
    }
    self.byLine = byLine
    let methods: [(String, String)] = sites.filter(\.isBody).map { ($0.text, "\(Self.file):\($0.line)") }
    engine?.code = SceneCode(
      methods: [owner: Dictionary(methods) { $1 }], nearMisses: [:], sites: CodeOutline(modules: [sites]))
    engine?.watch = engine.map { CodeWatch(of: [0..<sites.count], in: $0) }
  }

  /// Enters the function on the first line, reaches the others, and does the work in the last.
  func run(_ lines: Int..., reading values: [Any] = [], work: () -> Void = {}) {
    guard let function = byLine[lines[0]], let last = byLine[lines[lines.count - 1]] else { return }
    var ticket: CodeTrail.Ticket = CodeTrail.enter(function)
    for site in lines.dropFirst().compactMap({ byLine[$0] }) { CodeTrail.reach(site, with: &ticket) }
    for (index, value) in values.enumerated() { CodeTrail.read(last + 1 + index).map { CodeTrail.keep(value, in: $0) } }
    work()
    CodeTrail.leave(ticket)
  }

  private static func sites(for text: String, line: Int, of owner: String, in parent: Site?, from first: Site)
    -> [CodeSite]
  {
    func site(_ kind: CodeSite.Kind, _ text: String, in parent: Site?) -> CodeSite {
      var site = CodeSite(kind, text, in: parent, file: file, lines: line...line)
      guard kind != .function else {
        site.owner = owner
        return site
      }
      site.names = text.matches(of: /[A-Za-z]+/).map { String($0.output) }
      site.calls = text.matches(of: /([A-Za-z]+)\??\(/).map { String($0.1) }
      site.declares = text.matches(of: /let (\w+)/).map { String($0.1) }
      site.target = text.prefixMatch(of: #/([\w.]+) \+?= /#).map { String($0.1) }
      return site
    }
    let (word, rest): (Substring, String) = (text.prefix { $0 != " " }, String(text.drop { $0 != " " }.dropFirst()))
    switch word {
    case "func": return [site(.function, rest, in: parent)]
    case "{": return [site(.closure, rest, in: parent)]
    case "if", "guard":
      return [
        site(word == "if" ? .if : .guard, text, in: parent), site(.clause, rest, in: first),
        site(.branch, word == "if" ? "then" : "else", in: first),
      ]
    default:
      let method: String? = ["indexPathForRow", "frame.contains"].first(where: text.contains)
      let lookup: [CodeSite] = method.map { [site(.lookup, $0, in: first), site(.operand, "point", in: first)] } ?? []
      return [site(word == "return" ? .exit : .statement, text, in: parent)] + lookup
    }
  }
}
