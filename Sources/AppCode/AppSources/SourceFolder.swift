import Foundation
import TouchSupport

/// The Swift files under a folder.
package struct SourceFolder: Codable {
  /// What Xcode leaves in a folder of products.
  private static let productSigns: Set<String> = ["Intermediates.noindex", "Products", "XCBuildData"]

  /// What an app may read from its bundle. With no project to say, a file counts by its ending.
  private static let resourceEndings: Set<String> = [
    "strings", "stringsdict", "xcstrings", "plist", "json", "txt", "csv", "xml", "md", "html", "css", "js", "png",
    "jpg",
    "jpeg", "gif", "pdf", "svg",
  ]

  /// Members of a target that do not go into its bundle as they are.
  private static let compiledEndings: Set<String> = [
    "m", "mm", "c", "cpp", "h", "metal", "docc", "xcconfig", "xcdatamodeld", "intentdefinition",
  ]

  package let path: String
  package private(set) var files: [SourceText] = []
  private var sharesFiles: Bool = false
  package private(set) var manifest: SourceText?
  /// The paths of its storyboards and xibs, of its catalogues' sets of images and colours, and of its other resources.
  package private(set) var interfaces: [String] = [], assetSets: [String] = [], resources: [String] = []

  /// `excluded` are the paths of files and folders to pass over.
  package init(path: String, excluding excluded: [String] = []) throws {
    self.path = path.count > 1 && path.hasSuffix("/") ? String(path.dropLast()) : path
    guard path.isFolder else { throw InputError("is not a folder. Check the path.", file: path) }
    var walk = FolderWalk(of: path, excluding: excluded)
    // A package's targets may be links to files that lie elsewhere in it, and two may share one.
    sharesFiles = Self.isPackage(path)
    if sharesFiles { try read(self.path + "/Sources", on: &walk) }
    try read(self.path, on: &walk)
    guard !files.isEmpty else { throw InputError("has no Swift files in it. Check the path.", file: path) }
  }

  /// The files of one target of a project.
  package init(members: [String], of folder: String, excluding excluded: [String]) throws {
    path = folder
    let gone: [String] = excluded.map(\.realPath)
    var walk = FolderWalk(of: folder, excluding: excluded)
    for member in members
    where member.fileStamp != nil && !gone.contains(where: { (member.realPath + "/").hasPrefix($0 + "/") }) {
      if member.hasSuffix(".xcassets") {
        try read(member, on: &walk)
      } else if member.hasSuffix(".swift") {
        if walk.enter(member) { files.append(try walk.source(at: member)) }
      } else if member.isInterface {
        interfaces.append(member)
      } else if !Self.compiledEndings.contains(member.pathEnding) {
        resources.append(member)
      }
    }
  }

  static func isPackage(_ folder: String) -> Bool { (folder + "/Package.swift").fileStamp != nil }

  /// Makes a test of whether a path is outside the sample app that a library comes with, which shows by its name or its
  /// `@main`. That reads all of the code.
  package func makeLibraryFilter() -> (String) -> Bool {
    func folders(of file: String) -> [Substring] { file.dropFirst(path.count).split(separator: "/").dropLast() }
    func isInNamedSample(_ file: String) -> Bool {
      folders(of: file).contains { part in ["Example", "Demo", "Sample"].contains { part.contains($0) } }
    }
    let others: [SourceText] = files.filter { !isInNamedSample($0.path) }
    let apps: [Substring?] = others.filter(\.startsApp).compactMap { folders(of: $0.path).first }
    let hasMore: Bool = others.contains { !apps.contains(folders(of: $0.path).first) }
    return { !isInNamedSample($0) && !(hasMore && apps.contains(folders(of: $0).first)) }
  }

  package mutating func add(_ file: SourceText) { files.append(file) }

  mutating func replace(_ path: String, with text: String) { files.replace(path, with: text) }

  private mutating func read(_ folder: String, on walk: inout FolderWalk) throws {
    guard walk.enter(folder) else { return }
    guard !folder.hasSuffix(".imageset"), !folder.hasSuffix(".colorset") else { return assetSets.append(folder) }
    let names: [String] = try walk.names(in: folder)
    for name in names {
      let full: String = folder + "/" + name
      if full.isFolder {
        guard !Self.isForeign(name, in: folder) else { continue }
        let before: SourceFolder? = name.hasSuffix("Tests") ? self : nil
        try read(full, on: &walk)
        // A feature may be called `ABTests`, so the name alone does not tell.
        let isNamedForTarget: Bool = (names + [folder.realPath.lastPathPart, ""]).contains {
          name == $0 + "Tests" || name == $0 + "UITests"
        }
        if let before, isNamedForTarget || files[before.files.count...].contains(where: \.isTest) {
          self = before
        }
      } else if name.isInterface {
        if !walk.passed.contains(full.realPath) { interfaces.append(full) }
      } else if name.hasSuffix(".swift"), !name.hasPrefix("Package@"),
        sharesFiles && folder.hasPrefix(path + "/Sources")
          ? !walk.passed.contains(full.realPath) : walk.enter(full)
      {
        let file: SourceText = try walk.source(at: full)
        if name != "Package.swift" { files.append(file) } else if folder == path { manifest = file }
      } else if Self.resourceEndings.contains(name.pathEnding), !folder.contains(".xcassets") {
        if !walk.passed.contains(full.realPath) { resources.append(full) }
      }
    }
  }

  /// Other people's code and products are no part of an app's own module.
  private static func isForeign(_ name: String, in folder: String) -> Bool {
    FileStamps.foreignFolders.contains(name)
      || ["playground", "docc", "xcodeproj", "xcworkspace"].contains(name.pathEnding)
      || (name == "Build" && !productSigns.isDisjoint(with: (try? (folder + "/" + name).namesInFolder()) ?? []))
  }
}

extension SourceText {
  /// Found by a look at its text, and so with those that `#if` leaves out.
  package var importedModules: [String] {
    let kinds: Set<Substring> = ["class", "struct", "enum", "protocol", "func", "var", "let", "typealias"]
    return Array(text.utf8).split(separator: .lineFeed).compactMap { line in
      guard line.count < 120, line.first(where: { !$0.isBlank && $0 < 128 })?.isOne(of: "i@p") == true,
        line.contains(UInt8(ascii: "m"))
      else { return nil }
      let words: [Substring] = String(decoding: line, as: UTF8.self).split {
        $0.isWhitespace || $0 == "." || $0 == ";" || $0 == "\u{feff}"
      }
      return words.drop { $0 != "import" }.dropFirst().first { !kinds.contains($0) }.map(String.init)
    }
  }

  fileprivate var startsApp: Bool {
    text.contains("UIApplicationDelegate") && text.contains(/(?m)^@(main|UIApplicationMain)\b/)
  }

  fileprivate var isTest: Bool { text.contains(/import (XCTest|Testing|Quick)\b|@testable import/) }
}

extension String {
  fileprivate var isInterface: Bool { hasSuffix(".storyboard") || hasSuffix(".xib") }

  /// Whether the path lies where package managers put other people's code.
  package var isInCheckout: Bool {
    let folders: Set<Substring> = [
      "Pods", "Carthage", "checkouts", "SourcePackages", "DerivedData", "node_modules", ".build",
    ]
    return !folders.isDisjoint(with: split(separator: "/"))
  }

  /// Without its dot.
  package var pathEnding: String { lastPathPart.contains(".") ? String(split(separator: ".").last ?? "") : "" }
  /// The file's name without its ending.
  package var pathStem: String { String(lastPathPart.dropLast(pathEnding.isEmpty ? 0 : pathEnding.count + 1)) }
  package var lastPathPart: String { String(split(separator: "/").last ?? "") }

  /// The file beside it that this is named as a copy of, as the Finder and syncing name one: `Util 2.swift`.
  package var originalOfCopy: String? {
    guard lastPathPart.contains(" ") else { return nil }
    return wholeMatch(of: /(.*[^\/]) (?:\d+|copy(?: \d+)?|\([^\/]*\))(\.\w+)/).map { String($0.1 + $0.2) }.flatMap {
      let original: String = $0.replacing(/\ copy(?=\.\w+$)/, with: "")
      return FileManager.default.fileExists(atPath: original) ? original : nil
    }
  }
}

extension [String] {
  /// Paths in the order in which they are likely to be meant: the nearest to a screen first, and stray copies last.
  package func ranked(around screen: String) -> [(path: String, rank: Int)] {
    map { ($0, $0.originalOfCopy == nil ? $0.nearness(to: screen) : -1) }.sorted { $0.1 > $1.1 }
  }
}
