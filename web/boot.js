// Loads the WebAssembly, and does what it cannot do for itself: explain its absence, and restart it after a panic.
// Written for browsers too old to run the page, so that they can still say so.
(() => {
  /** The single-file page carries the full build in this element. */
  const packed = /** @type {HTMLElement | null} */ (document.querySelector("meta[name=islewatch-packed]"))?.dataset;
  /** A page that ran this long before it crashed starts its backoff over. */
  const STEADY_MS = 600000;

  const message = /** @type {HTMLElement} */ (document.getElementById("boot"));

  /**
   * @param {string} text
   * @param {boolean} covering whether there is no working page behind it
   */
  function say(text, covering = true) {
    message.textContent = text;
    message.className = covering ? "trouble" : "";
    document.body.prepend(message);
  }

  /**
   * Waits out the same fuzzy backoff as the feeds: 1 s doubling to 30 s, plus up to 1 s.
   * @param {number} failures
   * @returns {Promise<void>}
   */
  function backOff(failures) {
    return new Promise((done) => setTimeout(done, 1000 * (Math.min(2 ** failures, 30) + Math.random())));
  }

  /**
   * Tries until the module runs.
   * @param {"board" | "full"} name
   * @returns {Promise<{ start(brought?: string): void, stop(): void }>}
   */
  async function load(name) {
    const script = packed?.script ?? `./${name}.js?v=BUILD_ID`;
    const wasm = packed?.wasm ?? `./${name}_bg.wasm?v=BUILD_ID`;
    for (let failures = 0; ; failures++) {
      try {
        // Browsers remember a failed import, so each retry needs an address of its own.
        const module = await import(failures ? `${script}#${failures}` : script);
        await module.default({ module_or_path: wasm });
        return module;
      } catch (error) {
        const tooOld =
          typeof WebAssembly !== "object" || error instanceof SyntaxError || error instanceof WebAssembly.CompileError;
        say(
          tooOld
            ? "This browser lacks the WebAssembly that Islewatch needs. Update the viewer or the browser, or open /plain on an Islewatch server."
            : location.protocol === "file:"
              ? "This page needs a web server. From a disk, open islewatch.html instead."
              : "Islewatch could not be downloaded. Trying again…",
          name === "board",
        );
        await backOff(tooOld ? Number.POSITIVE_INFINITY : failures);
      }
    }
  }

  let crashed = false;

  /** After a panic nothing on the page is true any more. The count lives in the history entry, since storage may be blocked. */
  async function restart() {
    if (crashed) return;
    crashed = true;
    document.body.dataset.feed = "stale";
    say("Islewatch has stopped, and its numbers are not live. Restarting…");
    let failures = performance.now() > STEADY_MS ? 0 : Number(history.state) || 0;
    history.replaceState(failures + 1, "");
    // A reload with no network would end on the browser's error page, for good.
    const checks = [
      async () => location.protocol === "file:" || navigator.serviceWorker.controller,
      async () => (await fetch(location.href, { mode: "no-cors", signal: AbortSignal.timeout(15000) })).status < 400,
    ];
    const canReload = async () => (await Promise.all(checks.map((check) => check().catch(() => false)))).some(Boolean);
    do await backOff(failures++);
    while (!(await canReload()));
    location.reload();
  }

  addEventListener("error", (event) => event.error && restart());
  addEventListener("unhandledrejection", (event) => event.reason instanceof WebAssembly.RuntimeError && restart());

  load("board").then((first) => {
    /** @type {string | undefined} */
    let brought;
    const handOver = async () => {
      const full = await load("full");
      first.stop();
      message.remove();
      full.start(brought);
    };
    addEventListener("islewatch-hand-over", (event) => {
      brought = /** @type {CustomEvent<string | undefined>} */ (event).detail;
    });
    addEventListener("islewatch-hand-over", handOver, { once: true });
    message.remove();
    first.start();
  });
})();
