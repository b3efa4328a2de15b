import UIKit

// An image that can be pinched and turned at once.
class StickerViewController: UIViewController, UIGestureRecognizerDelegate {
  var imageView: UIImageView!

  override func viewDidLoad() {
    super.viewDidLoad()
    imageView = UIImageView(image: UIImage(named: "sticker"))
    imageView.frame = CGRect(x: 70, y: 280, width: 250, height: 250)
    imageView.contentMode = .scaleAspectFit
    imageView.isUserInteractionEnabled = true
    view.addSubview(imageView)

    let pinch = UIPinchGestureRecognizer(target: self, action: #selector(pinched))
    let rotate = UIRotationGestureRecognizer(target: self, action: #selector(rotated))
    pinch.delegate = self
    imageView.gestureRecognizers = [pinch, rotate]
  }

  @objc func pinched(_ gesture: UIPinchGestureRecognizer) {
    gesture.view?.transform = imageView.transform.scaledBy(x: gesture.scale, y: gesture.scale)
    gesture.scale = 1.0
    if gesture.state == .ended { print("pinched") }
  }

  @objc func rotated(_ gesture: UIRotationGestureRecognizer) {
    imageView.transform = imageView.transform.rotated(by: gesture.rotation)
    gesture.rotation = 0
    if gesture.state == UIGestureRecognizer.State.ended { print("turned") }
  }

  func gestureRecognizer(
    _ gestureRecognizer: UIGestureRecognizer,
    shouldRecognizeSimultaneouslyWith otherGestureRecognizer: UIGestureRecognizer
  ) -> Bool {
    return true
  }
}
