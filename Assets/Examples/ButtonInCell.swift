import UIKit

// A button in a custom cell that removes its own row.
protocol TaskCellDelegate: AnyObject {
  func didTapDone(in cell: TaskCell)
}

class TaskCell: UITableViewCell {
  static let identifier = "TaskCell"
  weak var delegate: TaskCellDelegate?
  let button = UIButton(type: .system)

  override init(style: UITableViewCell.CellStyle, reuseIdentifier: String?) {
    super.init(style: style, reuseIdentifier: reuseIdentifier)
    button.setTitle("Done", for: .normal)
    button.addTarget(self, action: #selector(self.doneTapped), for: .touchUpInside)
    contentView.addSubview(button)
  }

  required init?(coder aDecoder: NSCoder) {
    fatalError("init(coder:) has not been implemented")
  }

  override func layoutSubviews() {
    super.layoutSubviews()
    button.frame = CGRect(x: contentView.bounds.width - 90, y: 0, width: 80, height: contentView.bounds.height)
  }

  @objc private func doneTapped() { delegate?.didTapDone(in: self) }
}

class TasksViewController: UITableViewController, TaskCellDelegate {
  var tasks = (1...30).map { "Task \($0)" }

  override func viewDidLoad() {
    super.viewDidLoad()
    tableView.register(TaskCell.self, forCellReuseIdentifier: TaskCell.identifier)
    tableView.tableFooterView = UIView()
  }

  override func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int { tasks.count }

  override func tableView(_ tableView: UITableView, heightForRowAt indexPath: IndexPath) -> CGFloat { 60 }

  override func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell {
    let cell = tableView.dequeueReusableCell(withIdentifier: TaskCell.identifier, for: indexPath) as! TaskCell
    cell.textLabel?.text = tasks[indexPath.row]
    cell.delegate = self
    return cell
  }

  func didTapDone(in cell: TaskCell) {
    guard let indexPath = tableView.indexPath(for: cell) else { return }
    tableView.beginUpdates()
    tableView.deleteRows(at: [indexPath], with: .automatic)
    print("finished", tasks.remove(at: indexPath.row))
    tableView.endUpdates()
  }
}

func makeScene() -> UIViewController { TasksViewController(style: .plain) }
