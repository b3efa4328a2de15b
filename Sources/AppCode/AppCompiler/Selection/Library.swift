import AppSources
import Foundation
import TouchSupport

/// One module that `--with` or the project offers.
struct Library: Encodable {
  let name: String
  let files: [SourceText]
  let dialect: Dialect
  /// The project led to it.
  let isFound: Bool

  /// SnapKit has 6 mentions of constraints in a thousand bytes, and libraries of sheets and menus have up to 2.
  private static let layoutDensity: Double = 0.003, longestForLayout: Int = 300_000

  /// A small library for Auto Layout. Any part of it that was left out would put views in the wrong place.
  var isForLayout: Bool {
    let size: Int = files.map(\.text.utf8.count).reduce(0, +)
    guard size < Self.longestForLayout else { return false }
    let mentions: Int = files.map { $0.text.utf8.split(separator: "onstraint".utf8).count - 1 }.reduce(0, +)
    return Double(mentions) > Double(size) * Self.layoutDensity
      && files.flatMap(\.importedModules).allSatisfy {
        Imports.standIn(for: $0) != nil || Imports.isApples($0) || $0 == "Cocoa"
      }
  }

  /// What `--with` gives goes before what the project has under the same name.
  static func offered(by input: BuildInput) throws -> [Library] {
    try input.libraries.flatMap { try all(in: $0, swiftVersion: input.swiftVersion) }.reduce(into: []) {
      offered, library in
      guard let twin = offered.first(where: { $0.name == library.name }) else { return offered.append(library) }
      guard library.isFound || twin.files.map(\.path.realPath) == library.files.map(\.path.realPath) else {
        throw InputError(
          "--with gives two modules called \(library.name), with \(twin.files[0].path) and with \(library.files[0].path). Drop one, or name it as NAME=FOLDER."
        )
      }
    }
  }

  /// A package offers each of its targets, and any other folder is one module.
  private static func all(in given: BuildInput.Library, swiftVersion: Int?) throws -> [Library] {
    let folder: SourceFolder = given.folder
    let manifest: PackageManifest? = folder.manifest.map(PackageManifest.init)
    let targets: [Library] = (manifest?.targets ?? []).map { target in
      func holds(_ places: [String], _ file: SourceText) -> Bool {
        let own: String = "/".appendingPath(String(file.path.dropFirst(folder.path.count + 1))) + "/"
        return places.contains { $0 == "." || own.hasPrefix("/".appendingPath($0) + "/") }
      }
      return Library(
        name: manifest?.targets.count == 1 ? given.name ?? target.name : target.name,
        files: folder.files.filter { holds(target.folders, $0) && !holds(target.excluded, $0) },
        dialect: Dialect(
          version: target.swiftVersion ?? manifest?.swiftVersion ?? 5,
          flags: target.flags + ["SWIFT_PACKAGE", "DEBUG"],
          isOnMainActor: target.isOnMainActor ? true : nil), isFound: given.isFound)
    }.filter { !$0.files.isEmpty }
    let own: String =
      folder.path.realPath.split(separator: "/").last { !["Sources", "Source", "Classes", "src"].contains($0) }.map(
        String.init) ?? ""
    lazy var isOfLibrary: (String) -> Bool = folder.makeLibraryFilter()
    let found: [Library] =
      targets.isEmpty
      ? [
        Library(
          name: given.name ?? own,
          files: given.dialect == nil ? folder.files.filter { isOfLibrary($0.path) } : folder.files,
          dialect: given.dialect ?? Dialect(version: swiftVersion ?? 5), isFound: given.isFound)
      ] : targets
    if let name = given.name, !found.contains(where: { $0.name == name }) {
      throw InputError(
        "the package has no target \(name.quoted). \(name.suggestion(among: found.map(\.name)))", file: folder.path)
    }
    return found.filter { !$0.files.isEmpty }.map {
      Library(name: $0.name.asIdentifier, files: $0.files, dialect: $0.dialect, isFound: $0.isFound)
    }
  }
}
