extension SceneSupport {
  /// One run of a function or a closure. It ends when the last reference to it goes, at the end of the body.
  public final class Run: @unchecked Sendable {
    private var ticket: CodeTrail.Ticket

    /// Enters a function.
    public init(_ function: Int) { ticket = CodeTrail.enter(function) }

    deinit { CodeTrail.leave(ticket) }

    /// Comes before a statement. It is always true, which lets it stand among conditions.
    public func passes(_ site: Int) -> Bool {
      CodeTrail.reach(site, with: &ticket)
      return true
    }

    /// False for a statement that has trapped after a stand-in ran.
    public func runs(_ site: Int) -> Bool { passes(site) && !CodeTrail.isCut(leaves: false) }
    /// True for such a statement where the code after it cannot go on without it.
    public func leaves(_ site: Int) -> Bool { passes(site) && CodeTrail.isCut(leaves: true) }

    /// Comes before an expression, for `value` to hold.
    public func at(_ site: Int) -> Run {
      _ = passes(site)
      return self
    }
  }

  /// The run of a function that is one expression. Many of those are tiny and run in loops, so this is not on the heap.
  public struct ShortRun: ~Copyable, Sendable {
    private var ticket: CodeTrail.Ticket

    /// Enters a function, and reaches its expression.
    public init(_ function: Int, at site: Int) {
      ticket = CodeTrail.enter(function)
      CodeTrail.reach(site, with: &ticket)
    }

    deinit { CodeTrail.leave(ticket) }
  }

  /// Ends a function's run once its one expression has been worked out.
  @discardableResult
  public static func result<Value>(_ run: consuming ShortRun, _ value: Value) -> Value { value }

  /// Keeps a run going while an expression is worked out.
  @discardableResult
  public static func value<Value>(_ run: Run, _ value: Value) -> Value { value }

  /// Notes the value of an operand.
  public static func read<Value>(_ operand: Int, _ value: Value) -> Value {
    if let slot = CodeTrail.read(operand) { CodeTrail.keep(value, in: slot) }
    return value
  }
}
