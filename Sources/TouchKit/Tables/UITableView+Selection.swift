struct RowSelection {
  var paths: [IndexPath] = []
  /// The touch that will select a row if it ends there.
  var press: (touch: UITouch, path: IndexPath)?

  mutating func shiftRows(from first: IndexPath, by distance: Int) {
    press = nil
    paths = paths.map {
      $0.section == first.section && $0.row >= first.row ? IndexPath(row: $0.row + distance, section: $0.section) : $0
    }
  }
}

extension UITableView {
  /// The first selected row.
  public var indexPathForSelectedRow: IndexPath? { selection.paths.first }
  /// The selected rows.
  public var indexPathsForSelectedRows: [IndexPath]? { selection.paths.isEmpty ? nil : selection.paths }

  /// Selects a row without telling the delegate. Nil clears the selection.
  public func selectRow(at indexPath: IndexPath?, animated: Bool, scrollPosition: ScrollPosition) {
    for old in selection.paths where !allowsMultipleSelection || indexPath == nil {
      deselectRow(at: old, animated: false)
    }
    guard let indexPath, !selection.paths.contains(indexPath) else { return }
    selection.paths.append(indexPath)
    cellForRow(at: indexPath)?.setSelected(true, animated: animated)
    if scrollPosition != .none { scrollToRow(at: indexPath, at: scrollPosition, animated: animated) }
  }

  /// Deselects a row without telling the delegate.
  public func deselectRow(at indexPath: IndexPath, animated: Bool) {
    selection.paths.removeAll { $0 == indexPath }
    cellForRow(at: indexPath)?.setSelected(false, animated: animated)
  }

  /// A touch that was forwarded from outside the bounds is on no row.
  final func row(under touch: UITouch) -> IndexPath? {
    let point: CGPoint = touch.location(in: self)
    return bounds.holds(point) ? indexPathForRow(at: point) : nil
  }

  final func pressRow(with touch: UITouch) {
    guard allowsSelection, selection.press?.touch.isDown != true, let path = row(under: touch),
      tableDelegate?.tableView(self, shouldHighlightRowAt: path) != false
    else { return }
    releaseRow()
    selection.press = (touch, path)
    cellForRow(at: path)?.setHighlighted(true, animated: false)
  }

  final func releaseRow() {
    if let path = selection.press.take()?.path { cellForRow(at: path)?.setHighlighted(false, animated: false) }
  }

  final func chooseRow(at tapped: IndexPath) {
    let isToggledOff: Bool = allowsMultipleSelection && selection.paths.contains(tapped)
    var chosen: IndexPath? = tapped
    if !isToggledOff, let tableDelegate { chosen = tableDelegate.tableView(self, willSelectRowAt: tapped) }
    guard let path = chosen, tiler.layout.number(of: path) != nil else { return }
    for old in selection.paths where allowsMultipleSelection ? old == path && isToggledOff : old != path {
      deselectRow(at: old, animated: false)
      tableDelegate?.tableView(self, didDeselectRowAt: old)
    }
    guard !isToggledOff else { return }
    selectRow(at: path, animated: false, scrollPosition: .none)
    Engine.current?.tracer.emit(.select(view: traceID, row: path.row, section: path.section))
    tableDelegate?.tableView(self, didSelectRowAt: path)
  }
}
