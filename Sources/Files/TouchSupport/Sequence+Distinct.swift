extension Sequence where Element: Hashable {
  /// Each element once, in the order of first appearance.
  @inlinable package var distinct: [Element] {
    var (seen, found): (Set<Element>, [Element]) = ([], [])
    // The steps of a drag give long runs of one element, which need no hashing.
    for element in self where element != found.last && seen.insert(element).inserted { found.append(element) }
    return found
  }
}
