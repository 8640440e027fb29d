import type { Page } from 'playwright-core';

/** Runs in the page, on every object in the heap. */
function countEntities(this: object[]) {
  const internal = Symbol.for('bitecs_internal');
  const worlds = this.filter((object) => Object.hasOwn(object, internal));
  return {
    worlds: worlds.length,
    entityIds: worlds.reduce((sum, world) => sum + world[internal].entityIndex.maxId, 0),
  };
}

/** What the page keeps alive once the garbage is collected. */
export async function census(page: Page) {
  const session = await page.context().newCDPSession(page);
  // The second collection takes what the first one's finalizers let go.
  await session.send('HeapProfiler.collectGarbage');
  await session.send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize } = await session.send('Runtime.getHeapUsage');
  const { jsEventListeners, nodes } = await session.send('Memory.getDOMCounters');

  const { result: prototype } = await session.send('Runtime.evaluate', { expression: 'Object.prototype' });
  const { objects } = await session.send('Runtime.queryObjects', { prototypeObjectId: prototype.objectId });
  const call = { objectId: objects.objectId, functionDeclaration: `${countEntities}`, returnByValue: true };
  const { result: entities } = await session.send('Runtime.callFunctionOn', call);
  await session.detach();

  const gl = await page.evaluate(() => ({
    glObjects: Object.values(window.gpu.live).reduce((sum, live) => sum + live.size, 0),
    glContexts: window.gpu.contexts.filter((context) => context.deref()?.isContextLost() === false).length,
  }));
  const heapKb = Math.round((usedSize + backingStorageSize) / 1024);
  return { heapKb, listeners: jsEventListeners, nodes, ...entities.value, ...gl };
}
