import TouchKit
import TouchSupport

/// The child's end of the reports. Only the main thread uses it.
final class ReportWriter: NodeNumbering, @unchecked Sendable {
  /// Both ends keep every node that was sent, so both forget them all once there are this many more than a screenful.
  private static let spareNodes: Int = 20_000

  private let output: OutputFile
  /// The nodes are held so that no address is used again.
  private var sent: [ObjectIdentifier: (number: Int, node: any SharedNode)] = [:]
  private var mostAtOnce: Int = 0

  init(descriptor: Int32) { output = OutputFile(descriptor: descriptor, name: "the scene's host") }

  func send(_ kind: HostReport, _ payload: some Encodable = 0) {
    if sent.count > Self.spareNodes + 2 * mostAtOnce {
      sent = [:]
      write(.forgetNodes, Data())
    }
    let known: Int = sent.count
    do { write(kind, try encode(payload)) } catch { fatalError("A report could not be encoded: \(error)") }
    mostAtOnce = max(mostAtOnce, sent.count - known)
    flush()
  }

  /// A turn ends just before the answer or the next callback. It goes with that, which spares the parent a waking.
  func send(_ event: TraceEvent) {
    if let turn = event.packedTurn { write(.turn, turn.base64EncodedData()) } else { send(.event, event) }
  }

  func flush() { output.flush() }

  func number(of node: some SharedNode) throws -> Int {
    if let known = sent[ObjectIdentifier(node)] { return known.number }
    write(.node, try encode(node))
    sent[ObjectIdentifier(node)] = (sent.count, node)
    return sent.count - 1
  }

  private func encode(_ value: some Encodable) throws -> Data {
    try WireEncoder.encode(value, userInfo: [.nodeTable: self])
  }

  private func write(_ kind: HostReport, _ payload: Data) {
    var line: [UInt8] = HostReport.marker + [kind.rawValue]
    payload.withUnsafeBytes { line += $0 }
    line.append(.lineFeed)
    output.write(line)
  }
}
