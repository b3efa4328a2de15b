import CCairo
import TouchKit

extension Painter {
  /// Draws a view and its subtree, in its superview's coordinates.
  package func draw(_ view: ViewSnapshot) { draw(view, visible: visibleRect) }

  private func draw(_ view: ViewSnapshot, visible: CGRect) {
    let pose: Pose = view.shownPose
    guard !view.isHidden, pose.alpha > 0 else { return }
    let reach: CGFloat = view.decoration.shadowOpacity > 0 ? -60 : -4
    let isInView: Bool = pose.placement.frame.insetBy(dx: reach, dy: reach).intersects(visible)
    let hasLook: Bool =
      pose.background != nil || !view.marks.isEmpty || view.decoration.borderWidth > 0 || view.isOutlined
    guard isInView ? hasLook || !view.subviews.isEmpty : !view.clipsToBounds && !view.subviews.isEmpty else { return }
    draw(transform: pose.placement.toSuperview) {
      guard pose.alpha < 1 else { return drawContent(of: view) }
      let bounds: CGRect = pose.placement.bounds.insetBy(dx: reach, dy: reach)
      // The clip keeps the group's buffer small.
      draw(clip: view.subviews.isEmpty || view.clipsToBounds ? .box(bounds, radius: 0) : nil) {
        cairo_push_group(context)
        drawContent(of: view)
        cairo_pop_group_to_source(context)
        cairo_paint_with_alpha(context, pose.alpha)
      }
    }
  }

  private func drawContent(of view: ViewSnapshot) {
    let pose: Pose = view.shownPose
    let bounds: CGRect = pose.placement.bounds
    let outline: Shape = .box(bounds, radius: pose.cornerRadius)
    if !view.clipsToBounds, pose.background?.alphaValue ?? 0 > 0 { drawShadow(view.decoration, of: pose) }
    if let color = pose.background { draw(.fill(outline, color)) }
    if view.clipsToBounds { draw(clip: outline) { drawInside(view) } } else { drawInside(view) }
    let width: CGFloat = view.decoration.borderWidth
    if width > 0, let color = view.decoration.borderColor {
      let middle: CGRect = bounds.insetBy(dx: width / 2, dy: width / 2)
      draw(.stroke(.box(middle, radius: pose.cornerRadius - width / 2), color, width: width))
    } else if view.isOutlined {
      draw(.stroke(outline, UIColor(hex: 0x5b6b8c, alpha: 0.45), width: 0.75))
    }
  }

  private func drawInside(_ view: ViewSnapshot) {
    draw(view.marks)
    if !view.subviews.isEmpty {
      let visible: CGRect = visibleRect
      var order: [ViewSnapshot] = view.subviews
      if order.contains(where: { $0.decoration.zPosition != 0 }) {
        order.sort { $0.decoration.zPosition < $1.decoration.zPosition }
      }
      for subview in order { draw(subview, visible: visible) }
    }
    draw(view.overlayMarks)
  }

  /// Rings that fade outward look like a blur, at a small part of its cost.
  private func drawShadow(_ decoration: Decoration, of pose: Pose) {
    guard decoration.shadowOpacity > 0, let color = decoration.shadowColor else { return }
    let rings: Int = 6
    let step: CGFloat = decoration.shadowRadius.clamped(0.5, 24) * 3 / CGFloat(rings)
    let base: CGRect = pose.placement.bounds.offsetBy(
      dx: decoration.shadowOffset.width, dy: decoration.shadowOffset.height)
    for ring in 0..<rings {
      let spread: CGFloat = (CGFloat(ring) - 1.5) * step
      let strength: CGFloat = pow(1 - CGFloat(ring) / CGFloat(rings), 2.2) * CGFloat(min(decoration.shadowOpacity, 1))
      let shape: Shape = .box(base.insetBy(dx: -spread, dy: -spread), radius: pose.cornerRadius + spread)
      draw(.stroke(shape, color.faded(strength * 0.85), width: step))
    }
  }
}
