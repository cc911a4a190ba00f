// What a hundred switches of design leave behind, in the page and in its workers.
import { on } from 'node:events';
import { awaitChecks, openRun } from './browser.js';
import { report, size } from './report.js';

const SWITCHES = 100;
/** Code is compiled and schedules are remembered for so many switches first. */
const WARMING = 50;
/** Less than one run's recording, and far less than a hundred of anything worth the name. */
const MOST_BYTES = 1_000_000;

/** Sends commands to a worker, which Playwright has no session for. */
async function attach(session, targetId) {
  const { sessionId } = await session.send('Target.attachToTarget', { targetId });
  return async (method) => {
    const messages = on(session, 'Target.receivedMessageFromTarget');
    await session.send('Target.sendMessageToTarget', {
      sessionId,
      message: JSON.stringify({ id: 1, method }),
    });
    for await (const [{ message }] of messages) {
      const { id, result } = JSON.parse(message);
      if (id === 1) return result;
    }
  };
}

/** Objects, and the buffers behind typed arrays and WebAssembly memories. */
async function heapOf(send) {
  // Finalisers run after one collection, and free more for the next.
  for (let i = 0; i < 3; i++) await send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize } = await send('Runtime.getHeapUsage');
  return usedSize + backingStorageSize;
}

async function census(session) {
  const page = await heapOf((method) => session.send(method));
  const { targetInfos } = await session.send('Target.getTargets');
  const workers = targetInfos.filter(({ type }) => type === 'worker');
  let inWorkers = 0;
  for (const { targetId } of workers) inWorkers += await heapOf(await attach(session, targetId));
  const { nodes, jsEventListeners } = await session.send('Memory.getDOMCounters');
  return { page, inWorkers, workers: workers.length, nodes, listeners: jsEventListeners };
}

/** Every third run's checks finish. The others' are overtaken, as when a person looks around. */
async function switchDesigns(page, count) {
  const ids = await page
    .locator('#design option')
    .evaluateAll((all) => all.map(({ value }) => value));
  for (let left = count - 1; left >= 0; left--) {
    await page.selectOption('#design', ids[left % ids.length]);
    await page.locator('[data-testid=summary][aria-busy=false]').waitFor();
    if (left % 3 === 0) await awaitChecks(page);
  }
  // Calls to a worker hold a listener each until they are answered.
  await page.waitForTimeout(3000);
}

export default async function leaks() {
  const page = await openRun('design=saqib');
  const session = await page.context().newCDPSession(page);
  await switchDesigns(page, WARMING);
  const before = await census(session);
  await switchDesigns(page, SWITCHES);
  const after = await census(session);
  const compare = (what, key, format, most) =>
    report(
      `${SWITCHES} switches: ${what}`,
      `${format(before[key])} before, ${format(after[key])} after`,
      `${format(most)} more`,
      after[key] - before[key] <= most,
    );
  compare('memory of the page', 'page', size, MOST_BYTES);
  compare('memory of its workers', 'inWorkers', size, MOST_BYTES);
  compare('workers', 'workers', String, 0);
  compare('DOM nodes', 'nodes', String, 0);
  compare('event listeners', 'listeners', String, 0);
  await page.close();
}
