// swift-tools-version: 6.2
import PackageDescription

let package = Package(
  name: "Client",
  platforms: [.macOS(.v15)],
  dependencies: [.package(url: Context.environment["TOUCHSTONE_URL"] ?? "", from: "1.0.0")],
  targets: [
    .testTarget(
      name: "ClientTests",
      dependencies: [
        .product(name: "TouchReplay", package: "Touchstone"), .product(name: "TouchPatterns", package: "Touchstone"),
      ])
  ]
)
