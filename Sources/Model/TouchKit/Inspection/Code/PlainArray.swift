/// An array that is never shared, so that writing to it asks nothing of the runtime. Each statement of a scene writes to some.
struct PlainArray<Element: BitwiseCopyable>: ~Copyable {
  private let blank: Element
  private var storage = UnsafeMutableBufferPointer<Element>(start: nil, count: 0)

  init(repeating blank: Element, count: Int) {
    self.blank = blank
    grow(to: count)
  }

  deinit { storage.deallocate() }

  var indices: Range<Int> { storage.indices }

  subscript(index: Int) -> Element {
    @inline(__always) get { storage[checked(index)] }
    @inline(__always) nonmutating _modify { yield &storage[checked(index)] }
  }

  @inline(never)
  mutating func grow(to count: Int) {
    let larger: UnsafeMutableBufferPointer<Element> = .allocate(capacity: count)
    larger.initialize(repeating: blank)
    _ = larger.update(fromContentsOf: storage)
    storage.deallocate()
    storage = larger
  }

  @inline(__always)
  private func checked(_ index: Int) -> Int {
    precondition(UInt(bitPattern: index) < UInt(bitPattern: storage.count))
    return index
  }
}
