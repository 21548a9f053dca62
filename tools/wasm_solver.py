"""Call the WebAssembly solver directly, for the tests and benchmarks."""

from collections.abc import Iterable

from playwright.sync_api import Page

from fourinarow import Board

TABLE_MB = 64

SOLVE = """async ([keys, tableWords]) => {
  const script = document.querySelector("script[type=module]").src;
  const { Kernel } = await import(new URL("../engine/kernel.js", script));
  const { memory, best } = (await import(new URL("../platform/config.js", script))).config.solver;
  const kernel = await Kernel.load(new URL("../../solver.wasm", script));
  const blocks = [memory.workspaceWords, tableWords, 1].map((words) => kernel.allocate(words));
  const [workspace, table] = blocks.map((block) => block.words);
  return keys.map((key) => {
    workspace.fill(0n);
    table.fill(0n)[0] = BigInt((tableWords - memory.tableExtraWords) / memory.bucketWords);
    workspace[memory.nodeLimit] = 2n ** 60n;
    const start = performance.now();
    const score = kernel.number("score_within", ...blocks, BigInt(key), -best, best);
    return [score, Number(workspace[memory.nodes]), (performance.now() - start) / 1000];
  });
}"""


def solve_in_browser(page: Page, boards: Iterable[Board]) -> list[list[float]]:
    """The score, nodes and seconds of each board, with no book and from clear memory."""
    keys = [str(board.key) for board in boards]
    results: list[list[float]] = page.evaluate(SOLVE, [keys, (TABLE_MB << 20) // 8])
    return results
