import Foundation

/// A function, a statement or a part of a condition, by its number in the outline that the compiler made of a scene.
package typealias Site = Int

/// Where the scene's code was when something happened.
package struct Stamp: Codable, Equatable, Sendable {
  package let site: Site
  /// For a library's statement, the app's own that called into it.
  package let appSite: Site?
  /// The function that UIKit had called.
  package let entry: Site
  package let time: Double
}

/// What a scene's code did in one turn of the run loop.
package struct CodeTurn: Codable, Sendable {
  /// Whose action UIKit was sending.
  package enum Occasion: Codable, Equatable, Sendable {
    case recognizer(String, UIGestureRecognizer.State)
    case control(String, UIControl.Event)
  }

  /// All that ran under one function that UIKit called, however often it did.
  package struct Call: Codable, Sendable {
    package let entry: Site
    package let occasion: Occasion?
    /// The touches that were being handled.
    package let owners: [Int]
    /// In the order in which they were first reached, with how often.
    package internal(set) var sites: [Site] = [], counts: [Int] = []
    /// For each function, the statement that first led to it.
    package internal(set) var callers: [Site: Site] = [:]
    /// What each operand last was.
    package internal(set) var values: [Site: CodeValue] = [:]
  }

  /// A property was set. UIKit may have set it on the statement's behalf.
  package struct Write: Codable, Sendable {
    package let subject: String
    package let property: String
    package let stamp: Stamp
  }

  /// A view or a layer has another place than when the turn began. Rectangles are on the screen.
  ///
  /// It is large, and each diagnosis of motion sorts through all that a drag made, so it is shared.
  package final class Move: Codable, Sendable {
    /// For a plain layer, the view that holds it.
    package let view: String
    package let isLayer: Bool
    package let from: CGRect, to: CGRect
    /// Nil unless it changed.
    package let oldTransform: CGAffineTransform?, newTransform: CGAffineTransform?
    package let isAnimated: Bool, isConstrained: Bool
    /// Nil if layout did it unasked.
    package let stamp: Stamp?
    /// What had placed it before.
    package let former: Stamp?

    init(
      view: String, isLayer: Bool, from: CGRect, to: CGRect, oldTransform: CGAffineTransform?,
      newTransform: CGAffineTransform?, isAnimated: Bool, isConstrained: Bool, stamp: Stamp?, former: Stamp?
    ) {
      (self.view, self.isLayer, self.from, self.to) = (view, isLayer, from, to)
      (self.oldTransform, self.newTransform) = (oldTransform, newTransform)
      (self.isAnimated, self.isConstrained, self.stamp, self.former) = (isAnimated, isConstrained, stamp, former)
    }
  }

  /// Code chose where a coast ends.
  package struct Retarget: Codable, Sendable {
    package let view: String
    package let isByLayout: Bool
    package let offset: CGPoint, proposed: CGPoint, chosen: CGPoint
    /// The offset in range that is nearest to the chosen one.
    package let reachable: CGPoint
  }

  /// A list was reloaded or updated.
  package struct Reload: Codable, Sendable {
    package struct Sight: Codable, Sendable {
      package struct Cell: Codable, Sendable {
        package let path: IndexPath
        package let text: String?
        /// From the corner of the list's frame.
        package let place: CGPoint
      }

      package let cells: [Cell]
      package let count: Int
      package let offset: CGPoint
      package let contentSize: CGSize
      package let isAtStart: Bool
    }

    package let list: String
    package let stamp: Stamp
    package let before: Sight, after: Sight
    /// The old paths of the items that were deleted, reloaded or moved one by one.
    package let touched: [IndexPath]
  }

  /// Where code left a scroll view, or set it going to, with no finger on it.
  package struct Parking: Codable, Sendable {
    package let view: String
    package let stamp: Stamp
    package let offset: CGPoint
    /// The nearest offset in range, and the lowest.
    package let reachable: CGPoint, start: CGPoint
  }

  package internal(set) var calls: [Call] = []
  package internal(set) var writes: [Write] = []
  package internal(set) var moves: [Move] = []
  package internal(set) var retargets: [Retarget] = []
  package internal(set) var reloads: [Reload] = []
  package internal(set) var parkings: [Parking] = []
  /// What started each timer or display link that was due, and was held back by the mode of the run loop.
  package internal(set) var heldTimers: [Stamp] = []

  var isEmpty: Bool { calls.isEmpty && moves.isEmpty && heldTimers.isEmpty }
}
