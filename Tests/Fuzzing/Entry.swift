import Foundation

/// libFuzzer's way in. `FUZZ_TARGET` names the parser.
@_cdecl("LLVMFuzzerTestOneInput")
package func fuzzOneInput(_ start: UnsafePointer<UInt8>, _ count: Int) -> Int32 {
  let bytes = Array(UnsafeBufferPointer(start: start, count: count))
  MainActor.assumeIsolated {
    let name = getenv("FUZZ_TARGET").map { String(cString: $0) } ?? ""
    guard let target = FuzzTarget(rawValue: name) else { fatalError("FUZZ_TARGET names no parser.") }
    do { try target.feed(bytes) } catch { fatalError("Not an input error: \(error)") }
  }
  return 0
}
