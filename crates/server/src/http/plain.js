// A reload during an outage would end on the browser's error page, for good. So this fetches instead.
const main = /** @type {HTMLElement} */ (document.querySelector("main"));

async function refresh() {
  const request = new AbortController();
  setTimeout(() => request.abort(), 10000);
  try {
    const response = await fetch(location.href, { signal: request.signal });
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    const counts = page.querySelector("main[data-outage]");
    if (!counts) throw new Error("not this page");
    main.innerHTML = counts.innerHTML;
    document.title = page.title;
  } catch {
    document.title = main.dataset.outage ?? "";
    main.replaceChildren(Object.assign(document.createElement("h1"), { textContent: document.title }));
  }
}

setInterval(refresh, 15000);
