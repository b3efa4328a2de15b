import TouchKit

/// Fills a table with sample rows. The selected row stays grey.
final class Rows: UITableViewDataSource, UITableViewDelegate {
  static let height: CGFloat = 60
  static let places: [String] = [
    "Harbour walk", "Old lighthouse", "Pine ridge", "Market square", "Glass lake", "North dunes", "Botanic garden",
    "Signal hill", "River mill", "Stone bridge", "Salt marsh",
  ]

  var count: Int
  var symbol: String
  var onSelect: (@MainActor (Int) -> Void)?
  var title: @MainActor (Int) -> String = { Rows.places[$0 % Rows.places.count] }

  init(_ count: Int, symbol: String = "location.fill") {
    self.count = count
    self.symbol = symbol
  }

  @discardableResult
  func fill<Table: UITableView>(_ table: Table) -> Table {
    table.contentInsetAdjustmentBehavior = .never
    table.rowHeight = Self.height
    table.dataSource = self
    table.delegate = self
    return table
  }

  func tableView(_ table: UITableView, numberOfRowsInSection section: Int) -> Int { count }

  func tableView(_ table: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell {
    let cell: UITableViewCell =
      table.dequeueReusableCell(withIdentifier: "row") ?? UITableViewCell(style: .subtitle, reuseIdentifier: "row")
    cell.textLabel?.text = title(indexPath.row)
    cell.detailTextLabel?.text = "Row \(indexPath.row)"
    cell.imageView?.image = UIImage(systemName: symbol)
    cell.imageView?.tintColor = Theme.color(indexPath.row)
    return cell
  }

  func tableView(_ table: UITableView, didSelectRowAt indexPath: IndexPath) { onSelect?(indexPath.row) }
}
