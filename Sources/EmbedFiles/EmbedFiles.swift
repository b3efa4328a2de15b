import Foundation
import PackagePlugin

/// Builds the gallery's own source and demonstrations into the program, so that what the window shows is what runs.
@main
struct EmbedFiles: BuildToolPlugin {
  /// Raw string literals take each file as it is.
  private static let script: String = """
    out=$1; shift
    {
      echo 'let embeddedFiles: [String: StaticString] = ['
      for file; do
        printf '"%s": #####\"\"\"\\n' "${file##*/}"
        cat "$file"
        printf '\\n\"\"\"#####,\\n'
      done
      echo ']'
    } > "$out"
    """

  func createBuildCommands(context: PluginContext, target: any Target) throws -> [Command] {
    let folders: [String] = [
      "Sources/Gallery/Scenes", "Sources/Gallery/Style", "Sources/TouchPatterns", "Assets/Demos",
    ]
    let files: [URL] = try folders.flatMap { folder in
      let url: URL = context.package.directoryURL.appending(path: folder)
      return try FileManager.default.contentsOfDirectory(atPath: url.path).sorted()
        .filter { $0.hasSuffix(".swift") || $0.hasSuffix(".jsonl") }.map { url.appending(path: $0) }
    }
    let output: URL = context.pluginWorkDirectoryURL.appending(path: "EmbeddedFiles.swift")
    return [
      .buildCommand(
        displayName: "Embedding the gallery's files", executable: URL(fileURLWithPath: "/bin/sh"),
        arguments: ["-c", Self.script, "embed", output.path] + files.map(\.path), inputFiles: files,
        outputFiles: [output])
    ]
  }
}
