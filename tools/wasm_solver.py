"""Call the WebAssembly solver directly, for the tests and benchmarks."""

from collections.abc import Iterable

from playwright.sync_api import Page

from fourinarow import Board

TABLE_MB = 64

SOLVE = """async ([boards, tableBytes]) => {
  const script = document.querySelector("script[type=module]").src;
  const { Kernel } = await import(new URL("../engine/kernel.js", script));
  const { memory, best } = (await import(new URL("../platform/config.js", script))).config.solver;
  const results = [];
  let kernel, blocks;
  for (const [size, key] of boards) {
    if (kernel?.size !== size) {
      kernel = await Kernel.load(size, "solver");
      const counts = [memory.workspaceWords, tableBytes / kernel.wordBytes, 1];
      blocks = counts.map((words) => kernel.allocate(words));
    }
    const [workspace, table] = blocks;
    for (const { view } of blocks) view.fill(0n);
    table.write([(table.count - memory.tableExtraWords) / memory.bucketWords]);
    workspace.write([2n ** 60n], memory.nodeLimit);
    const start = performance.now();
    const score = kernel.number("score_within", ...blocks, BigInt(key), -best, best);
    const [nodes] = workspace.read(1, memory.nodes);
    results.push([score, Number(nodes), (performance.now() - start) / 1000]);
  }
  return results;
}"""


def solve_in_browser(page: Page, boards: Iterable[Board]) -> list[list[float]]:
    """The score, nodes and seconds of each board, with no book and from clear memory."""
    asked = [(str(board.size), str(board.key)) for board in boards]
    results: list[list[float]] = page.evaluate(SOLVE, [asked, TABLE_MB << 20])
    return results
