import UIKit

// A header that stretches when the list is pulled, and a refresh control.
class ProfileViewController: UIViewController, UITableViewDataSource, UITableViewDelegate {
  let tableView = UITableView()
  let header = UIImageView()
  let refreshControl = UIRefreshControl()

  override func viewDidLoad() {
    super.viewDidLoad()
    tableView.dataSource = self
    tableView.delegate = self
    tableView.contentInset = UIEdgeInsets(top: 200, left: 0, bottom: 0, right: 0)
    refreshControl.addTarget(self, action: #selector(refresh(_:)), for: .valueChanged)
    tableView.addSubview(refreshControl)
    header.backgroundColor = .systemMint
    header.clipsToBounds = true
    view.addSubview(tableView)
    view.addSubview(header)
  }

  override func viewDidLayoutSubviews() {
    super.viewDidLayoutSubviews()
    tableView.frame = view.bounds
  }

  @objc func refresh(_ sender: AnyObject) {
    DispatchQueue.main.asyncAfter(deadline: .now() + .seconds(1)) {
      self.refreshControl.endRefreshing()
      print("refreshed")
    }
  }

  func scrollViewDidScroll(_ scrollView: UIScrollView) {
    header.frame = CGRect(
      x: 0, y: 0, width: UIScreen.main.bounds.size.width, height: max(-scrollView.contentOffset.y, 60))
  }

  func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int { 40 }

  func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell {
    let cell =
      tableView.dequeueReusableCell(withIdentifier: "cell") ?? UITableViewCell(style: .value1, reuseIdentifier: "cell")
    cell.textLabel?.text = "Post \(indexPath.row)"
    cell.accessoryType = .disclosureIndicator
    return cell
  }
}
