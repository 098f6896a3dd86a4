// Keeps the site for offline use. It answers for the site's own files only, and never for a feed.
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const SCOPE = worker.registration.scope;
const CACHE = `islewatch ${SCOPE} BUILD_ID`;
/** Every file but the page, with all the parts that load on demand. `cargo xtask finish` fills in the list. */
const FILES = [
  /* SITE_FILES */
].map((file) => SCOPE + file);
const PAGE = `${SCOPE}index.html`;
/** How long the network gets to deliver the page before the copy is shown. */
const PAGE_TIMEOUT_MS = 3000;

worker.addEventListener("install", (event) => {
  const requests = [new Request(PAGE, { cache: "no-cache" }), ...FILES];
  event.waitUntil(
    caches
      .open(CACHE)
      .then((cache) => cache.addAll(requests))
      .then(() => worker.skipWaiting()),
  );
});

worker.addEventListener("activate", (event) => {
  event.waitUntil(dropEarlierReleases().then(() => worker.clients.claim()));
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.mode === "navigate" && [SCOPE, PAGE].includes(request.url.split(/[?#]/)[0])) {
    event.respondWith(newestPage(request));
  } else if (FILES.includes(request.url)) {
    event.respondWith(copyOf(request.url).then((copy) => copy ?? fetch(request)));
  }
});

/** @returns {Promise<void>} */
async function dropEarlierReleases() {
  const earlier = (await caches.keys()).filter((name) => name.startsWith(`islewatch ${SCOPE} `) && name !== CACHE);
  await Promise.all(earlier.map((name) => caches.delete(name)));
}

/**
 * @param {string} url
 * @returns {Promise<Response | undefined>}
 */
async function copyOf(url) {
  const copy = await caches.match(url, { cacheName: CACHE, ignoreVary: true });
  // Some hosts redirect index.html to ./, and a navigation refuses a redirected response.
  return copy?.redirected ? new Response(copy.body, copy) : copy;
}

/**
 * The network's page if it comes in time, which is how a new release arrives.
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function newestPage(request) {
  const fromNetwork = fetch(request);
  /** @type {Response | undefined} */
  const inTime = await Promise.race([
    fromNetwork.catch(() => undefined),
    new Promise((late) => setTimeout(late, PAGE_TIMEOUT_MS)),
  ]);
  return inTime && inTime.status < 500 ? inTime : ((await copyOf(PAGE)) ?? fromNetwork);
}
