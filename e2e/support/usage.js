/** Call before loading, so that `usage` can see the WebAssembly's memory. */
export function keepWasmMemory(page) {
  return page.addInitScript(() => {
    const instantiate = WebAssembly.instantiateStreaming;
    window.memories = [];
    WebAssembly.instantiateStreaming = async (...args) => {
      const loaded = await instantiate(...args);
      window.memories.push(loaded.instance.exports.memory);
      return loaded;
    };
  });
}

/** What a page holds after a garbage collection: bytes of JS heap and WebAssembly memory, DOM nodes and listeners. */
export async function usage(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("HeapProfiler.collectGarbage");
  await session.send("HeapProfiler.collectGarbage");
  const { usedSize: heap } = await session.send("Runtime.getHeapUsage");
  const { nodes, jsEventListeners: listeners } = await session.send("Memory.getDOMCounters");
  await session.detach();
  const wasm = await page.evaluate(() => window.memories.reduce((sum, memory) => sum + memory.buffer.byteLength, 0));
  return { heap, wasm, nodes, listeners };
}
