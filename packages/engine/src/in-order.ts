const MAX_RUNNING = 64;

/** Runs `start` on many items at once, but hands the results to `finish` in the items' order, and holds few at a time. */
export async function inOrder<Item, Result>(
  items: Iterable<Item>,
  start: (item: Item) => Promise<Result>,
  finish: (result: Result, item: Item) => void,
): Promise<void> {
  const running: [Promise<Result>, Item][] = [];
  for (const item of items) {
    const result = start(item);
    // It is awaited in its turn; until then a failure must not count as unhandled.
    result.catch(() => undefined);
    if (running.push([result, item]) < MAX_RUNNING) continue;
    const [first, itsItem] = running.shift()!;
    finish(await first, itsItem);
  }
  for (const [result, item] of running) finish(await result, item);
}
