import UIKit

// Pages in a scroll view, kept in step with a page control.
class OnboardingViewController: UIViewController, UIScrollViewDelegate {
  let scrollView = UIScrollView()
  let pageControl = UIPageControl()
  let colors: [UIColor] = [.systemOrange, .systemGreen, .systemIndigo]

  override func viewDidLoad() {
    super.viewDidLoad()
    scrollView.frame = view.bounds
    scrollView.isPagingEnabled = true
    scrollView.showsHorizontalScrollIndicator = false
    scrollView.contentInsetAdjustmentBehavior = .never
    scrollView.delegate = self
    view.addSubview(scrollView)
    for (index, color) in colors.enumerated() {
      let page = UIView(frame: view.bounds.offsetBy(dx: view.frame.size.width * CGFloat(index), dy: 0))
      page.backgroundColor = color
      scrollView.addSubview(page)
    }
    scrollView.contentSize = CGSize(width: view.frame.width * CGFloat(colors.count), height: view.frame.height)

    pageControl.frame = CGRect(x: 0, y: view.bounds.maxY - 90, width: view.bounds.width, height: 40)
    pageControl.numberOfPages = colors.count
    pageControl.addTarget(self, action: #selector(OnboardingViewController.changePage(sender:)), for: .valueChanged)
    view.addSubview(pageControl)
  }

  @objc func changePage(sender: UIPageControl) {
    print("asked for page \(sender.currentPage)")
    scrollView.setContentOffset(CGPoint(x: CGFloat(sender.currentPage) * scrollView.frame.width, y: 0), animated: true)
  }

  func scrollViewDidEndDecelerating(_ scrollView: UIScrollView) {
    pageControl.currentPage = Int(round(scrollView.contentOffset.x / scrollView.frame.width))
    print("on page \(pageControl.currentPage)")
  }
}

func makeScene() -> UIViewController { OnboardingViewController() }
