import Foundation

@testable import TestSupport

struct ReportTests {
  private static let cover = "view.addSubview(UIView(frame: view.bounds))"
  let scratch: Scratch

  init() throws { scratch = try Scratch() }

  #if os(Linux)
    @Test func aPagePlaysInABrowserByKeyboardAndShowsWhatTheRendererDrew() throws {
      let hostile = "</script><img src=x onerror=alert(1)>"
      try scratch.write(
        sceneText(
          #"{"id": "list", "class": "UITableView", "rows": 200, "frame": [0, 0, 393, 852]}, {"id": "\#(hostile)", "frame": [0, 0, 99, 99]}"#
        ),
        to: "s.json")
      let result = scratch.run(
        """
        touchstone play s.json flick 200,700 by 0,-200 tap 50,50 wait 900 --record r.jsonl > /dev/null && touchstone report r.jsonl -o r.html 2> /dev/null
        python3 $FIXTURES/drive-report.py r.html 390 && touchstone screenshot r.jsonl --scale 2 -o end.png > /dev/null 2>&1
        for name in last end; do ffmpeg -v error -i $name.png -pix_fmt rgb24 -f md5 -; done | uniq | wc -l
        """)
      #expect(
        result.output.split(separator: "\n") == [
          "left steps -1", "space Pause", "tab reaches scrubber which steps 1", "scrubbing back repeats True",
          "fits True", "images 0", "errors 0",
          "requests 0", "1",
        ])
      #expect(try scratch.read("r.html").contains("&#60;/script&#62;&#60;img src=x"))
    }
  #endif

  @Test func itHoldsTheCitedLinesAndThePatchAndNothingElseOfTheMachine() throws {
    try scratch.write(["elsewhere/Shop.swift": shopSource(Self.cover, after: "let unrelated = 1"), "project/.keep": ""])
    let result = scratch.run(
      """
      cd project; touchstone play "$SCRATCH/elsewhere/Shop.swift" tap 100,220 --record r.jsonl > /dev/null 2>&1
      touchstone report "$PWD/r.jsonl" --allow-code --expect buy -o r.html
      """)
    let page = try scratch.read("project/r.html")
    #expect(
      result.status == 1 && page.contains(Self.cover) && page.contains("class=\"added\">+")
        && page.contains("Shop.swift:9"))
    #expect(!page.contains("unrelated") && !page.contains("elsewhere") && !page.contains("tést"))
  }

  @Test func aPageReplacesOnlyAnotherAndCheckWritesOneForEachFailure() throws {
    let tap = [#"{"t":0,"touch":"down","x":200,"y":400}"#, #"{"t":60,"touch":"up","x":200,"y":400}"#].joined(
      separator: "\n")
    try scratch.write([
      "t/good.jsonl": recordingText(tap, #"{"t":500,"expect":{"kind":"select"}}"#, scene: "overlay"),
      "t/bad.jsonl": recordingText(tap, #"{"t":500,"expect":{"kind":"select"}}"#, scene: "overlay:blocking"),
      "mine.html": "mine",
    ])
    #expect(
      scratch.run(
        "touchstone check t --reports out > /dev/null; touchstone check t --reports out > /dev/null; echo $?; ls out"
      ).output == "1\nbad.html\n")
    let page = try scratch.read("out/bad.html")
    #expect(
      page.contains("Line 4 of the test failed") && page.contains("selects a row")
        && page.contains("lies in front"))
    #expect(
      try scratch.run("touchstone report t/good.jsonl -o mine.html").status == 2 && scratch.read("mine.html") == "mine")
    #expect(scratch.run("touchstone report - -o - < $FIXTURES/capture-v1.jsonl").output.contains("Captured on iPhone"))
  }

  @Test func findingsAreToldAtTheLineToBlame() throws {
    try scratch.write(shopSource(Self.cover), to: "My, Shop.swift")
    func said(_ command: String) -> [Substring] {
      scratch.run("touchstone \(command) 2> /dev/null").output.split(separator: "\n").filter { $0.contains("warning") }
    }
    #expect(
      said("play 'My, Shop.swift' tap 100,220 --annotate xcode").map {
        $0.hasPrefix(scratch.path.realPath + "/My, Shop.swift:9: warning: ")
      } == [true])
    let swept = said("sweep 'My, Shop.swift' --random 2 --out found --annotate github")
    #expect(
      swept.count == 1 && swept[0].hasPrefix("::warning file=My%2C Shop.swift,line=9::dead-control")
        && swept[0].contains("%0A"), "\(swept)")
    let checked = said("check found --allow-code --annotate github")
    #expect(
      checked.count == 2 && checked[0].hasPrefix("::warning file=found/d")
        && checked[1].hasPrefix("::warning file=My%2C Shop.swift,line=9::"), "\(checked)")
    #expect(scratch.run("touchstone play overlay tap 1,1 --json --annotate xcode").status == 2)
  }

  @Test func aRecordingPastTheLimitIsRefusedBeforeItIsPlayed() throws {
    try scratch.write(recordingText(#"{"t":3600001,"end":true}"#), to: "long.jsonl")
    let result = scratch.run("touchstone report long.jsonl -o long.html; echo $?; ls")
    #expect(result.output.contains("limit of an hour") && result.output.contains("\n2\n"))
    #expect(!result.output.contains("long.html"))
  }
}
