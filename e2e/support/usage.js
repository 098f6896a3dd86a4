import { expect } from "@playwright/test";

const MEGABYTE = 1e6;

/** Call before loading, to list the loaded modules in `window.instances`. The first holds the memory. */
export function keepWasmMemory(page) {
  return page.addInitScript(() => {
    const instantiate = WebAssembly.instantiateStreaming;
    window.instances = [];
    WebAssembly.instantiateStreaming = async (...args) => {
      const loaded = await instantiate(...args);
      window.instances.push(loaded.instance);
      return loaded;
    };
  });
}

/** What a page holds after a garbage collection: bytes of JS heap and WebAssembly memory, DOM nodes and listeners. */
export async function usage(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("HeapProfiler.collectGarbage");
  // A running page makes short-lived listeners between a collection and a count. Leaked ones are in every count.
  const looks = [];
  for (let look = 0; look < 8; look++) {
    await session.send("HeapProfiler.collectGarbage");
    looks.push(await session.send("Memory.getDOMCounters"));
  }
  const { usedSize: heap } = await session.send("Runtime.getHeapUsage");
  const { nodes } = looks.at(-1);
  const listeners = Math.min(...looks.map((look) => look.jsEventListeners));
  await session.detach();
  const wasm = await page.evaluate(() => window.instances[0].exports.memory.buffer.byteLength);
  return { heap, wasm, nodes, listeners };
}

/** Checks two results of `usage`, from after warm-up and from the end. */
export function expectFlat(before, after, { listeners = 10 } = {}) {
  console.log({ before, after });
  expect(before.wasm).toBeGreaterThan(MEGABYTE);
  expect(after.listeners - before.listeners).toBeLessThan(listeners);
  expect(after.nodes - before.nodes).toBeLessThan(30);
  expect(after.heap - before.heap).toBeLessThan(0.6 * MEGABYTE);
  expect(after.wasm - before.wasm).toBeLessThan(0.5 * MEGABYTE);
}
