extension UITableView {
  /// How many sections there are.
  public var numberOfSections: Int { tiler.layout.sections.count }
  /// The cells in view, from the top.
  public var visibleCells: [UITableViewCell] {
    tiler.tile()
    return tiler.cells
  }
  /// The rows in view, from the top.
  public var indexPathsForVisibleRows: [IndexPath]? { visibleCells.compactMap(\.indexPath) }

  /// How many rows a section has.
  public func numberOfRows(inSection section: Int) -> Int {
    tiler.layout.sections.indices.contains(section) ? tiler.layout.sections[section].rowCount : 0
  }

  /// Names the class of the cells to make for an identifier.
  public func register(_ cellClass: AnyClass?, forCellReuseIdentifier identifier: String) {
    tiler.cellClasses[identifier] = cellClass as? UITableViewCell.Type
  }

  /// A cell that has left the screen, or else a new one of the registered class.
  public func dequeueReusableCell(withIdentifier identifier: String) -> UITableViewCell? { tiler.dequeue(identifier) }

  /// A cell that has left the screen, or else a new one of the registered class.
  public func dequeueReusableCell(withIdentifier identifier: String, for indexPath: IndexPath) -> UITableViewCell {
    if let cell = tiler.dequeue(identifier) { return cell }
    Engine.current?.tracer.report(
      .misuse, "`\(traceID)` has no cell class for \"\(identifier)\". Call register(_:forCellReuseIdentifier:) first.")
    return UITableViewCell(style: .default, reuseIdentifier: identifier)
  }

  /// A row's cell, if it is in view.
  public func cellForRow(at indexPath: IndexPath) -> UITableViewCell? {
    tiler.cells.first { $0.indexPath == indexPath }
  }

  /// The row that a cell is showing.
  public func indexPath(for cell: UITableViewCell) -> IndexPath? { cell.superview === self ? cell.indexPath : nil }

  /// The row at a point of the content.
  public func indexPathForRow(at point: CGPoint) -> IndexPath? {
    tiler.layout.rows(from: point.y, to: point.y.nextUp).first.map(tiler.layout.path)
  }

  /// Where a row lies in the content.
  public func rectForRow(at indexPath: IndexPath) -> CGRect {
    tiler.layout.number(of: indexPath).map(tiler.frame) ?? .zero
  }

  /// Scrolls to a row.
  public func scrollToRow(at indexPath: IndexPath, at position: ScrollPosition, animated: Bool) {
    let row: CGRect = rectForRow(at: indexPath)
    guard position != .none else { return scrollRectToVisible(row, animated: animated) }
    let spare: CGFloat = bounds.inset(by: adjustedContentInset).height - row.height
    let above: CGFloat = position == .top ? 0 : position == .middle ? spare / 2 : spare
    setContentOffset(
      inRange(CGPoint(x: contentOffset.x, y: row.minY - adjustedContentInset.top - above)), animated: animated)
  }

  /// Holds back changes of rows until `endUpdates`.
  public func beginUpdates() { tiler.openBatches += 1 }

  /// Makes the changes since `beginUpdates`, and asks for row heights again.
  public func endUpdates() {
    tiler.openBatches = max(tiler.openBatches - 1, 0)
    tiler.reload()
  }

  /// Makes several changes of rows as one.
  public func performBatchUpdates(_ updates: (@MainActor () -> Void)?, completion: (@MainActor (Bool) -> Void)? = nil) {
    beginUpdates()
    updates?()
    endUpdates()
    if let completion { DispatchQueue.main.async { completion(true) } }
  }

  /// Shows rows that the data source has gained.
  public func insertRows(at indexPaths: [IndexPath], with animation: RowAnimation) {
    for path in indexPaths.sorted() { selection.shiftRows(from: path, by: 1) }
    tiler.reload()
  }

  /// Drops rows that the data source has lost.
  public func deleteRows(at indexPaths: [IndexPath], with animation: RowAnimation) {
    selection.paths.removeAll(where: indexPaths.contains)
    for path in indexPaths.sorted(by: >) { selection.shiftRows(from: path, by: -1) }
    tiler.reload()
  }

  /// Asks the data source for rows again.
  public func reloadRows(at indexPaths: [IndexPath], with animation: RowAnimation) {
    selection.paths.removeAll(where: indexPaths.contains)
    tiler.reload()
  }
}
