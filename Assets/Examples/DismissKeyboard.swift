import UIKit

// A tap outside the field ends editing, and must not steal the table's taps.
final class SearchViewController: UIViewController {
  private let field = UITextField(frame: CGRect(x: 16, y: 64, width: 361, height: 40))
  private let tableView = UITableView(frame: CGRect(x: 0, y: 120, width: 393, height: 732), style: .plain)
  private let fruit = ["Apple", "Banana", "Cherry", "Damson"]

  override func viewDidLoad() {
    super.viewDidLoad()
    field.accessibilityIdentifier = "field"
    field.placeholder = "Search"
    field.borderStyle = .roundedRect
    field.delegate = self
    tableView.register(UITableViewCell.self, forCellReuseIdentifier: "cell")
    tableView.dataSource = self
    tableView.delegate = self
    [field, tableView].forEach(view.addSubview)

    let tap = UITapGestureRecognizer(target: view, action: #selector(UIView.endEditing(_:)))
    tap.cancelsTouchesInView = false
    view.addGestureRecognizer(tap)
  }
}

extension SearchViewController: UITextFieldDelegate {
  func textFieldDidBeginEditing(_ textField: UITextField) { print("editing") }
  func textFieldDidEndEditing(_ textField: UITextField) { print("done") }
}

extension SearchViewController: UITableViewDataSource, UITableViewDelegate {
  func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int { fruit.count }

  func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell {
    let cell = tableView.dequeueReusableCell(withIdentifier: "cell", for: indexPath)
    var content = cell.defaultContentConfiguration()
    content.text = fruit[indexPath.row]
    cell.contentConfiguration = content
    return cell
  }

  func tableView(_ tableView: UITableView, didSelectRowAt indexPath: IndexPath) {
    tableView.deselectRow(at: indexPath, animated: true)
    print("chose \(fruit[indexPath.row])")
  }
}

func makeScene() -> UIViewController { SearchViewController() }
