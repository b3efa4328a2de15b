import AppSources
import SwiftSyntax
import TouchSupport

/// Has each function and statement tell when it runs, and outlines them all for the analysis.
///
/// A body of one expression is typed by that expression, so it is wrapped. Any other gains declarations, which a result
/// builder lets by.
struct Statements: Rewrite {
  /// How code reaches the run of its function. One that holds a single expression is entered there.
  private enum Run {
    case held, entered(Int)
  }

  private static let variable: String = "_touchstone"

  private let sites: SiteList
  /// Nil where a statement that traps ends the run.
  private let detours: Detours?

  static func apply(to file: SourceFile, in module: Module) {
    // Other people's code counts as the app's call into it.
    guard module.isMarked, module.isFollowed, file.home == nil || !file.path.isInCheckout else { return }
    let sites = SiteList(of: file, in: module)
    Statements(sites: sites, detours: module.placeholders == nil ? nil : Detours(in: file))
      .scan(Syntax(file.code.tree), in: nil, run: nil)
    sites.leaveRoom()
  }

  /// Finds the bodies in code that is not itself a block.
  private func scan(_ node: Syntax, in parent: Int?, run: Run?) {
    guard !sites.isLeftAlone(node) else { return }
    switch node.as(SyntaxEnum.self) {
    case .functionDecl(let function):
      let names: [String] = function.parameterNames
      mark(
        function.body, as: .function, function.swiftName, names: names, in: parent,
        hasResult: function.signature.returnClause != nil)
    case .initializerDecl(let initializer):
      mark(initializer.body, as: .function, MethodName.swiftName("init", initializer.signature.labels), in: parent)
    case .deinitializerDecl(let deinitializer): mark(deinitializer.body, as: .function, "deinit", in: parent)
    case .accessorBlock(let block): markAccessors(block, in: parent)
    case .closureExpr(let closure): markClosure(closure, in: parent)
    case .ifExpr, .switchExpr:
      if let run, let parent, let choice = node.as(ExprSyntax.self) { markValue(choice, in: parent, run: run) }
    default: for child in node.children(viewMode: .sourceAccurate) { scan(child, in: parent, run: run) }
    }
  }

  // MARK: Bodies

  private func mark(
    _ body: CodeBlockSyntax?, as kind: CodeSite.Kind, _ name: String, names: [String] = [], in parent: Int?,
    hasResult: Bool = false
  ) {
    guard let body, let declaration = body.parent else { return }
    let site: Int = sites.add(function: declaration, as: kind, name, names: names, in: parent)
    if body.statements.isEmpty { return enter(site, at: body.rightBrace.start) }
    mark(
      body.statements, of: site,
      mayBeValue: hasResult || body.statements.soleExpression?.is(NilLiteralExprSyntax.self) == true)
  }

  private func markAccessors(_ block: AccessorBlockSyntax, in parent: Int?) {
    let property: String = block.parent?.as(PatternBindingSyntax.self)?.pattern.identifiers.first ?? "subscript"
    switch block.accessors {
    case .getter(let items):
      let site: Int = sites.add(function: Syntax(block), as: .accessor, property, names: ["get"], in: parent)
      mark(items, of: site, mayBeValue: true)
    case .accessors(let accessors):
      for accessor in accessors where !accessor.accessorSpecifier.text.hasPrefix("_") {
        let word: String = accessor.accessorSpecifier.text
        mark(accessor.body, as: .accessor, property, names: [word], in: parent, hasResult: word == "get")
      }
    @unknown default: break
    }
  }

  private func markClosure(_ closure: ClosureExprSyntax, in parent: Int?) {
    // One like `{ $0.x < $1.x }` does nothing but give a value, and is as common as it is slow to type.
    if let only = closure.statements.soleExpression, !only.mayAct { return }
    let site: Int = sites.add(closure, in: parent)
    guard closure.statements.count == 1, let exit = closure.statements.first?.item.as(ReturnStmtSyntax.self),
      let result = exit.expression
    else { return mark(closure.statements, of: site, mayBeValue: detours?.isProcedure(closure) != true) }
    markValue(result, in: site, run: .entered(site))
  }

  private func mark(_ items: CodeBlockItemListSyntax, of function: Int, mayBeValue: Bool) {
    guard let first = items.first else { return }
    if mayBeValue, let only = items.soleExpression, only.mayBeValue {
      return markValue(only, in: function, run: .entered(function))
    }
    enter(function, at: first.start)
    markBlock(items, in: function)
  }

  private func enter(_ function: Int, at offset: Int) {
    sites.insert("let \(Self.variable) = \(text(of: .entered(function))); ", at: offset)
  }

  private func text(of run: Run) -> String {
    switch run {
    case .held: Self.variable
    case .entered(let function): "SceneSupport.Run(\(sites.number(function)))"
    }
  }

  private func marker(_ method: String, _ site: Int, in run: Run = .held) -> String {
    "\(text(of: run)).\(method)(\(sites.number(site)))"
  }

  // MARK: Statements

  private func markBlock(_ items: CodeBlockItemListSyntax, in parent: Int) {
    for item in items {
      let node: Syntax = item.bare
      if node.is(DeclSyntax.self), !node.is(VariableDeclSyntax.self) {
        scan(node, in: parent, run: nil)
        continue
      }
      let site: Int = sites.add(statement: node, in: parent)
      switch detours?.way(around: item) {
      case .skip:
        sites.insert("if \(marker("runs", site)) { ", at: item.start)
        sites.insert(" }", at: node.end)
      case .leave(let exit): sites.insert("if \(marker("leaves", site)) { \(exit) }; ", at: item.start)
      case nil: sites.insert("let _ = \(marker("passes", site)); ", at: item.start)
      }
      markParts(of: node, site, run: .held, areValues: false)
    }
  }

  /// For an expression in a place where no statement can stand before it.
  private func markValue(_ expression: ExprSyntax, in parent: Int, run: Run) {
    let site: Int = sites.add(statement: Syntax(expression), in: parent)
    if let choice = expression.as(IfExprSyntax.self) {
      sites.insert(marker("passes", site, in: run) + ", ", at: choice.conditions.start)
    } else {
      let opening: String =
        switch run {
        case .held: "value(\(marker("at", site))"
        case .entered(let function):
          "result(SceneSupport.ShortRun(\(sites.number(function)), at: \(sites.number(site)))"
        }
      sites.wrap(expression.as(SwitchExprSyntax.self)?.subject ?? expression, "SceneSupport.\(opening), ")
    }
    markParts(of: Syntax(expression), site, run: run, areValues: true)
  }

  private func markParts(of node: Syntax, _ site: Int, run: Run, areValues: Bool) {
    func branch(_ label: String, _ items: CodeBlockItemListSyntax, at place: some SyntaxProtocol) {
      let branch: Int = sites.add(.branch, label, at: place, in: site)
      if areValues, let only = items.soleExpression { return markValue(only, in: branch, run: run) }
      if case .held = run, !areValues || items.count > 1 { markBlock(items, in: branch) }
    }
    switch node.as(SyntaxEnum.self) {
    case .guardStmt(let gate):
      markClauses(gate.conditions, of: site, run: run)
      branch("else", gate.body.statements, at: gate.body)
    case .ifExpr(let choice):
      markClauses(choice.conditions, of: site, run: run)
      branch("then", choice.body.statements, at: choice.body)
      switch choice.elseBody {
      case .codeBlock(let block): branch("else", block.statements, at: block)
      case .ifExpr(let next):
        let own: Int = sites.add(statement: Syntax(next), in: sites.add(.branch, "else", at: next, in: site))
        sites.insert(marker("passes", own, in: run) + ", ", at: next.conditions.start)
        markParts(of: Syntax(next), own, run: run, areValues: areValues)
      default: break
      }
    case .switchExpr(let choice):
      Operands(sites, of: site).mark(tested: choice.subject)
      scan(Syntax(choice.subject), in: site, run: nil)
      for arm in choice.cases.compactMap({ $0.as(SwitchCaseSyntax.self) }) {
        branch(String(arm.label.oneLine.dropLast()), arm.statements, at: arm)
      }
    case .forStmt, .whileStmt, .repeatStmt, .doStmt, .deferStmt:
      for child in node.children(viewMode: .sourceAccurate) {
        if let block = child.as(CodeBlockSyntax.self) {
          branch("body", block.statements, at: block)
        } else if let handlers = child.as(CatchClauseListSyntax.self) {
          for handler in handlers { branch("catch", handler.body.statements, at: handler) }
        } else {
          Operands(sites, of: site).markLookups(in: child)
          scan(child, in: site, run: nil)
        }
      }
    default:
      Operands(sites, of: site).mark(statement: node)
      scan(node, in: site, run: run)
    }
  }

  private func markClauses(_ conditions: ConditionElementListSyntax, of statement: Int, run: Run) {
    for (index, clause) in conditions.enumerated() {
      let site: Int = sites.add(clause: clause, in: statement)
      if index > 0 { sites.insert(marker("passes", site, in: run) + ", ", at: clause.start) }
      Operands(sites, of: site).mark(clause)
      scan(Syntax(clause), in: site, run: nil)
    }
  }
}

extension CodeBlockItemSyntax {
  /// Without a label, or the statement that stands around an `if` or a `switch`.
  fileprivate var bare: Syntax {
    let node: Syntax = item.as(LabeledStmtSyntax.self).map { Syntax($0.statement) } ?? Syntax(item)
    return node.as(ExpressionStmtSyntax.self).map { Syntax($0.expression) } ?? node
  }
}

extension CodeBlockItemListSyntax {
  fileprivate var soleExpression: ExprSyntax? {
    count == 1 && first?.item.is(LabeledStmtSyntax.self) == false ? first?.bare.as(ExprSyntax.self) : nil
  }
}

extension ExprSyntax {
  /// An `if` or a `switch` gives a value only if each of its branches does, or throws.
  fileprivate var mayBeValue: Bool {
    func gives(_ items: CodeBlockItemListSyntax) -> Bool {
      if let only = items.soleExpression { return only.mayBeValue && only.assignedOperands == nil }
      return items.last.map { $0.item.is(ThrowStmtSyntax.self) || $0.identifiers.first == "fatalError" } ?? false
    }
    if let choice = self.as(SwitchExprSyntax.self) {
      return choice.cases.allSatisfy { $0.as(SwitchCaseSyntax.self).map { gives($0.statements) } ?? false }
    }
    guard let choice = self.as(IfExprSyntax.self) else { return true }
    return switch choice.elseBody {
    case .codeBlock(let block): gives(choice.body.statements) && gives(block.statements)
    case .ifExpr(let next): gives(choice.body.statements) && ExprSyntax(next).mayBeValue
    default: false
    }
  }

  fileprivate var mayAct: Bool {
    assignedOperands != nil || self.is(IfExprSyntax.self) || self.is(SwitchExprSyntax.self)
      || tokens(viewMode: .sourceAccurate).contains {
        $0.tokenKind == .leftBrace || $0.parent?.is(FunctionCallExprSyntax.self) == true
      }
  }
}
