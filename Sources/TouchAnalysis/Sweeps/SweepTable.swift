/// The runs of a grid, grouped by outcome.
package struct SweepTable {
  package struct Group {
    package let summary: String
    package let details: JSON
    package var runs: [Int]
  }

  package let grid: SweepGrid
  /// In the order of their first runs.
  package let groups: [Group]

  /// Each result is an outcome's JSON, with its `summary`.
  package init(grid: SweepGrid, results: [Int: JSON]) {
    self.grid = grid
    var found: [Group] = []
    var numbers: [String: Int] = [:]
    for (run, result) in results.sorted(by: { $0.key < $1.key }) {
      let summary: String = result["summary"]?.string ?? ""
      if numbers[summary] == nil {
        numbers[summary] = found.count
        found.append(Group(summary: summary, details: result, runs: []))
      }
      found[numbers[summary] ?? 0].runs.append(run)
    }
    groups = found
  }

  package static func letter(_ index: Int) -> String {
    index < 26 ? String(UnicodeScalar(UInt8(65 + index))) : "\(index + 1)"
  }

  package var lines: [String] {
    groups.enumerated().flatMap { index, group in
      ["\(Self.letter(index))  \(group.summary)", "   \(group.runs.count.counting("run")): \(extent(of: group))"]
    }
  }

  package var json: JSON {
    func place(_ run: Int) -> JSON {
      let point: [SweepGrid.Measure: Double] = grid.point(run)
      return SweepGrid.Measure.allCases.reduce(into: [:]) { $0[$1.rawValue] = point[$1].map { JSON($0) } }
    }
    let outcomes: [JSON] = groups.enumerated().map { index, group in
      var json: JSON = group.details
      (json["name"], json["where"], json["runs"]) = (
        JSON(Self.letter(index)), JSON(extent(of: group)), JSON(group.runs.map(place))
      )
      return json
    }
    return ["axes": JSON(grid.axes.map(\.rawValue)), "outcomes": JSON(outcomes)]
  }

  /// Where on each axis an outcome occurs: "angle up to 30°, at any speed".
  private func extent(of group: Group) -> String {
    let points: [[SweepGrid.Measure: Double]] = group.runs.map(grid.point)
    var cells: Int = 1
    let parts: [String] = grid.axes.map { axis in
      let all: [Double] = grid.values[axis] ?? []
      let present: Set<Double> = Set(points.compactMap { $0[axis] })
      cells *= present.count
      guard present.count < all.count else { return "any \(axis.rawValue)" }
      let stretches: [String] = all.split { !present.contains($0) }.map { stretch in
        let (low, high): (String, String) = (axis.format(stretch.first ?? 0), axis.format(stretch.last ?? 0))
        if stretch.count == 1 { return low }
        return stretch.startIndex == 0
          ? "up to \(high)" : stretch.endIndex == all.count ? "\(low) and above" : "\(low) to \(high)"
      }
      return "\(axis.rawValue) " + stretches.prefix(4).joined(separator: ", or ") + (stretches.count > 4 ? ", …" : "")
    }
    return parts.isEmpty ? "the one gesture" : (cells > points.count ? "some of " : "") + parts.joined(separator: "; ")
  }
}
