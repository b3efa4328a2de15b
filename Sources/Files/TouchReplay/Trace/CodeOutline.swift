import Foundation
import TouchKit
import TouchSupport

/// The functions and statements of a scene, as a tree. A `Site` is an index into it.
package final class CodeOutline: SiteTable {
  package let sites: [CodeSite]
  /// The sites from here on are those of libraries.
  package let appCount: Int
  private let childLists: [[Site]]

  /// The app's module comes first.
  package init(modules: [[CodeSite]]) {
    sites = modules.reduce(into: []) { all, module in
      let start: Int = all.count
      all += module.map { site in
        var site: CodeSite = site
        site.parent = site.parent.map { $0 + start }
        return site
      }
    }
    appCount = modules.first?.count ?? 0
    var lists: [[Site]] = Array(repeating: [], count: sites.count)
    for (site, node) in sites.enumerated() { node.parent.map { lists[$0].append(site) } }
    childLists = lists
  }

  /// Inlined, so that asking for one field does not copy them all.
  @inlinable @inline(__always)
  package subscript(site: Site) -> CodeSite { sites[site] }

  package func children(of site: Site) -> [Site] { childLists[site] }

  /// As a verdict cites it: `Feed.swift:12`.
  package func place(of site: Site) -> String {
    "\(sites[site].file.split(separator: "/").last ?? ""):\(sites[site].line)"
  }
}

extension SceneCode {
  package var outline: CodeOutline? { sites as? CodeOutline }
}
