import AppSources
import Foundation
import TouchKit
import TouchReplay
import TouchStoryboards
import TouchSupport

/// The code of a Swift scene, as it is on disk now.
package struct SwiftSources {
  package let options: SceneOptions
  private(set) var device = Device()
  var input: BuildInput
  let catalogs: AssetCatalogs
  let bundle: AppBundle
  var interfaces: InterfaceIndex
  /// Set when the scene is a storyboard or a xib.
  private(set) var shownInterface: ShownInterface?
  /// Of the project's files, from before they were read.
  package let stamps: FileStamps?
  package let notes: [String]

  /// With no `text`, the path is a folder's.
  package init(path: String, text given: String?, entryClass: String?, options: SceneOptions) throws {
    let isInterface: Bool = given?.drop(while: \.isWhitespace).hasPrefix("<") == true
    let text: String? = isInterface ? "import UIKit\n" : given
    self.options = options
    if let missing = options.excluded.first(where: { $0.fileStamp == nil }) {
      throw InputError("is not there to be left out. Check the path.", file: missing)
    }
    let project: AppProject? =
      text == nil || options.appFolder != nil ? nil : try AppProject(of: path, target: options.target)
    stamps = project.map { FileStamps(of: $0.watchedPaths) }
    notes = project?.note.map { [$0] } ?? []
    func folder(_ path: String) throws -> SourceFolder { try SourceFolder(path: path, excluding: options.excluded) }
    var folders: [SourceFolder] = text == nil ? [try folder(path)] : []
    input = BuildInput(
      path: folders.first?.path ?? path, files: text.map { [SourceText(path: path, text: $0)] } ?? folders[0].files)
    input.manifest = folders.first?.manifest
    input.entryClass = entryClass
    input.swiftVersion = options.swiftVersion
    input.dialect = project?.target.dialect
    input.skipsUnknown = options.skipsUnknown
    input.app = try project?.sources(excluding: options.excluded) ?? options.appFolder.map(folder)
    input.libraries = try options.libraries.map { BuildInput.Library(name: $0.name, folder: try folder($0.folder)) }
    input.libraries +=
      try project?.libraries(importedBy: input.files + (input.app?.files ?? []), excluding: options.excluded) ?? []
    folders += input.app.map { [$0] } ?? []
    let libraries: [(folder: SourceFolder, holds: (String) -> Bool)] = input.libraries.map {
      ($0.folder, $0.folder.makeLibraryFilter())
    }
    func paths(_ kind: (SourceFolder) -> [String]) -> (own: [(path: String, rank: Int)], others: [String]) {
      (folders.flatMap(kind).ranked(around: path), libraries.flatMap { kind($0.folder).filter($0.holds) })
    }
    let (nibs, sets, resources) = (paths(\.interfaces), paths(\.assetSets), paths(\.resources))
    interfaces = InterfaceIndex(shown: isInterface ? path : nil, nibs.own, inLibraries: nibs.others)
    catalogs = AssetCatalogs(sets.own.map(\.path), inLibraries: sets.others, files: resources.own.map(\.path))
    bundle = AppBundle(
      resources: resources.own.map(\.path)
        + resources.others.filter { !["md", "png", "gif", "jpg"].contains($0.pathEnding) },
      target: project?.target)
    if let project {
      let extends: Bool =
        project.target.settings["ASSETCATALOG_COMPILER_GENERATE_SWIFT_ASSET_SYMBOL_EXTENSIONS"] == "YES"
      input.app?.add(SourceText(path: "/GeneratedAssetSymbols.swift", text: catalogs.symbols(extendingUIKit: extends)))
    }
    input.interfaceClasses = interfaces.classes
    input.storyboardControllers = interfaces.controllers
    input.navigatedControllers = interfaces.navigated
    input.embeddedClasses = interfaces.embedded
    if isInterface {
      let document: MarkupElement = try XMLReader.root(of: Array((given ?? "").utf8))
      input.shownClasses = InterfaceIndex.classes(from: try StoryboardParts(document).owner(entryClass), in: document)
      input.entryClass = nil
      shownInterface = ShownInterface(name: URL(fileURLWithPath: path).lastPathComponent, part: entryClass)
    }
    device =
      try input.files.map { file in try InputError.inFile(file.path) { try Device(directiveIn: file.text) } }.first {
        $0 != Device()
      } ?? Device()
  }

  package var name: String { input.path + ((input.entryClass ?? shownInterface?.part).map { ":" + $0 } ?? "") }

  /// Of the files that were chosen among several.
  package var warnings: [InputError] {
    let texts: [String] = (input.files + (input.app?.files ?? [])).map(\.text) + interfaces.texts.map(\.text)
    return catalogs.clashes.filter { name, _ in texts.contains { $0.contains("\"\(name)\"") } }.map(\.warning)
  }

  /// Of the named files, whatever their line breaks.
  var hash: String {
    input.files.flatMap { $0.text.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline) }.joined(
      separator: "\n"
    ).digest
  }

  func request() throws -> BuildRequest {
    let modules: String = try Toolchain.modulesFolder()
    return BuildRequest(
      input: input, compiler: Toolchain.compiler, modulesFolder: modules,
      cache: try BuildCache(stamp: modules + Toolchain.programStamp))
  }
}

struct ShownInterface: Codable {
  let name: String
  let part: String?
}
