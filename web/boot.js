// Loads the WebAssembly, and does what it cannot do for itself: explain its absence, and restart it after a panic.
// Written for browsers too old to run the page, so that they can still say so.
(() => {
  /** The single-file page carries its script and its module in this element. */
  const packed = /** @type {HTMLElement | null} */ (document.querySelector("meta[name=islewatch-packed]"))?.dataset;
  /** A page that ran this long before it crashed starts its backoff over. */
  const STEADY_MS = 600000;

  /** An answer that the app has not taken by then is too old to show as live. */
  const PREFETCH_MS = 5000;
  /** As long as the app itself believes a silent server. */
  const SERVED_MS = 25000;

  const script = packed?.script ?? "./board.js?v=BUILD_ID";
  const wasm = packed?.wasm ?? "./board_bg.wasm?v=BUILD_ID";
  /**
   * What the demo needs beside the main module. `cargo xtask finish` fills in the list.
   * @type {string[]}
   */
  const DEMO_FILES = [
    /* DEMO_FILES */
  ];

  const message = /** @type {HTMLElement} */ (document.getElementById("boot"));
  const address = new URLSearchParams(location.search);

  /** @param {string} name */
  const meta = (name) => document.querySelector(`meta[name=islewatch-${name}]`)?.getAttribute("content");

  /** @param {string} text shown over the whole page, unless the server's board is there to be used meanwhile */
  function say(text) {
    message.textContent = text;
    message.className = document.getElementById("served") ? "aside" : "trouble";
    document.body.prepend(message);
  }

  /**
   * A guess at the sources that the app will choose, made before it has arrived. A wrong guess costs only time.
   * @returns {string[]}
   */
  function likelySources() {
    const linked = address.getAll("source").filter(Boolean);
    if (linked.length || meta("source")) return linked;
    try {
      const own = `islewatch.v2.${new URL(".", location.href).pathname} settings`;
      const settings = localStorage.getItem(own) ?? localStorage.getItem("islewatch.v1.settings");
      return new URLSearchParams(settings ?? "").getAll("source");
    } catch {
      // Storage is blocked, so no source is saved.
      return [];
    }
  }

  /** @type {Map<string, [Promise<Response>, AbortController]>} */
  const prefetched = new Map();

  /** @param {string} typed the address of a feed or a layout, which the app takes over by deleting its entry */
  function prefetch(typed) {
    const url = Object.assign(document.createElement("a"), { href: typed }).href.split("#")[0];
    if (!url.startsWith("http") || prefetched.has(url)) return;
    const controller = new AbortController();
    const response = fetch(url, { cache: "no-cache", signal: controller.signal });
    // The app reports the failure, if it wants the answer.
    response.catch(() => {});
    prefetched.set(url, [response, controller]);
    setTimeout(() => prefetched.delete(url) && controller.abort(), PREFETCH_MS);
  }

  /** The server's board never says "Live". If the app does not take over in time, it says the opposite. */
  function expireServedBoard() {
    const served = document.getElementById("served");
    const word = served?.querySelector(".status b");
    if (!served || !word) return;
    word.textContent = served.dataset.notLive ?? "";
    for (const element of served.querySelectorAll(".totals, .ranking")) element.classList.add("old");
    word.parentElement?.classList.add("stale");
    document.body.dataset.feed = "stale";
    document.title = `${word.textContent} · ${document.title}`;
  }

  /** @param {string} href */
  function preload(href) {
    const link = { rel: "preload", as: "fetch", crossOrigin: "anonymous", href };
    document.head.append(Object.assign(document.createElement("link"), link));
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
   * @returns {Promise<{ start(prefetched: Map<string, unknown>): void }>}
   */
  async function load() {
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
    document.getElementById("served")?.remove();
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

  /**
   * Whether code at this address is the app's, and not an extension's or another script's.
   * @param {string} url
   */
  function isOurs(url) {
    if (packed) return url.startsWith("data:");
    const folder = new URL(".", document.baseURI).href;
    return url.startsWith(folder) && /^(board\.js|[\w.]+\.wasm)\b/.test(url.slice(folder.length));
  }

  // The panic hook sends this event. Running out of memory or stack skips the hook, and shows only as an error.
  addEventListener("islewatch-panic", restart);
  addEventListener("error", (event) => isOurs(event.filename ?? "") && restart());

  // A proxy has served a server's page under a sub-path with no final slash, so relative addresses would miss.
  if (meta("source") && !/\/(index\.html)?$/.test(location.pathname)) {
    location.replace(`${location.origin}${location.pathname}/${location.search}${location.hash}`);
    return;
  }

  const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  if (document.body.dataset.feed === "connecting") {
    setTimeout(expireServedBoard, navigation?.type === "back_forward" ? 0 : SERVED_MS);
  }

  const sources = address.has("demo") ? [] : likelySources();
  const hasCounts = sources.length || meta("source") || location.hash.startsWith("#dump=");
  if (address.has("demo") || !hasCounts) DEMO_FILES.forEach(preload);
  const layout = address.get("layout") || (sources.length ? null : meta("layout"));
  const ownSource = sources.length || address.has("demo") || location.hash ? null : meta("source");
  for (const url of [layout, ownSource, ...sources]) if (url) prefetch(url);

  load().then((app) => {
    message.remove();
    app.start(prefetched);
  });
})();
