import Foundation

/// Each step of a drag sends a turn to another process, and `Codable` takes longer over one than the scene does. So a turn
/// that has only the usual parts goes as plain bytes.
extension TraceEvent {
  /// Nil for any other event.
  package var packedTurn: Data? {
    guard case .code(let turn) = detail, turn.retargets.isEmpty, turn.reloads.isEmpty, turn.parkings.isEmpty else {
      return nil
    }
    var packer = Packer()
    packer.put(time)
    packer.put(stamp)
    packer.put(numbers: owners)
    packer.put(turn.calls) { $1.pack(into: &$0) }
    packer.put(turn.writes) { $1.pack(into: &$0) }
    packer.put(turn.moves) { $1.pack(into: &$0) }
    packer.put(turn.heldTimers) { $0.put($1) }
    return packer.data
  }

  package init(packedTurn: Data) throws {
    self = try packedTurn.withUnsafeBytes {
      var all = Unpacker(rest: $0)
      let (time, stamp, owners): (Double, Stamp?, [Int]) = try (all.take(), all.take(), all.numbers())
      let turn = try CodeTurn(
        calls: all.list(CodeTurn.Call.init(unpacking:)), writes: all.list(CodeTurn.Write.init(unpacking:)),
        moves: all.list(CodeTurn.Move.init(unpacking:)),
        heldTimers: all.list { try $0.take() })
      return TraceEvent(time: time, detail: .code(turn), owners: owners, stamp: stamp)
    }
  }
}

extension CodeTurn.Call {
  /// An `Occasion` without its sender.
  private enum Sending { case recognizer(UIGestureRecognizer.State), control(UIControl.Event), nothing }

  fileprivate func pack(into packer: inout Packer) {
    let (sending, sender): (Sending, String) =
      switch occasion {
      case .recognizer(let id, let state): (.recognizer(state), id)
      case .control(let id, let event): (.control(event), id)
      case nil: (.nothing, "")
      }
    packer.put(sending)
    packer.put(text: sender)
    packer.put(entry)
    packer.put(numbers: owners)
    packer.put(numbers: sites)
    packer.put(numbers: counts)
    packer.put(callers) { $0.put($1) }
    packer.put(values) {
      $0.put($1.key)
      $1.value.pack(into: &$0)
    }
  }

  fileprivate init(unpacking all: inout Unpacker) throws {
    let (sending, sender): (Sending, String) = try (all.take(), all.text())
    let occasion: CodeTurn.Occasion? =
      switch sending {
      case .recognizer(let state): .recognizer(sender, state)
      case .control(let event): .control(sender, event)
      case .nothing: nil
      }
    try self.init(
      entry: all.take(), occasion: occasion, owners: all.numbers(), sites: all.numbers(), counts: all.numbers(),
      callers: all.table { try $0.take() }, values: all.table(CodeValue.init(unpacking:)))
  }
}

extension CodeValue {
  /// The same cases, less what is on the heap.
  private enum Head { case flag(Bool), number(Double), point(CGPoint), path, option, directions(UInt), view, absent }

  fileprivate func pack(into packer: inout Packer) {
    switch self {
    case .flag(let flag): packer.put(Head.flag(flag))
    case .number(let number): packer.put(Head.number(number))
    case .point(let point): packer.put(Head.point(point))
    case .directions(let ways): packer.put(Head.directions(ways))
    case .absent: packer.put(Head.absent)
    case .path(let path):
      packer.put(Head.path)
      packer.put(numbers: Array(path))
    case .option(let name):
      packer.put(Head.option)
      packer.put(text: name)
    case .view(let id):
      packer.put(Head.view)
      packer.put(text: id)
    }
  }

  fileprivate init(unpacking all: inout Unpacker) throws {
    self =
      switch try all.take() as Head {
      case .flag(let flag): .flag(flag)
      case .number(let number): .number(number)
      case .point(let point): .point(point)
      case .directions(let ways): .directions(ways)
      case .absent: .absent
      case .path: .path(IndexPath(indexes: try all.numbers()))
      case .option: .option(try all.text())
      case .view: .view(try all.text())
      }
  }
}

extension CodeTurn.Write {
  fileprivate func pack(into packer: inout Packer) {
    packer.put(text: subject)
    packer.put(text: property)
    packer.put(stamp)
  }

  fileprivate init(unpacking all: inout Unpacker) throws {
    try self.init(subject: all.text(), property: all.text(), stamp: all.take())
  }
}

extension CodeTurn.Move {
  fileprivate func pack(into packer: inout Packer) {
    packer.put(text: view)
    packer.put(isLayer)
    packer.put(from)
    packer.put(to)
    packer.put(oldTransform)
    packer.put(newTransform)
    packer.put(isAnimated)
    packer.put(isConstrained)
    packer.put(stamp)
    packer.put(former)
  }

  fileprivate convenience init(unpacking all: inout Unpacker) throws {
    try self.init(
      view: all.text(), isLayer: all.take(), from: all.take(), to: all.take(), oldTransform: all.take(),
      newTransform: all.take(), isAnimated: all.take(), isConstrained: all.take(), stamp: all.take(), former: all.take()
    )
  }
}
