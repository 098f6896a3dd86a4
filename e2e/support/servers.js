// Real HTTP servers on loopback: a static host for the built site, and a feed that tests can steer.
import { createHash } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import sirv from "sirv";
import { WebSocketServer } from "ws";

export const inProject = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
export const SITE = inProject("target/site");

export async function listen(handler, port = 0) {
  const server = createServer(handler).listen(port, "127.0.0.1");
  await once(server, "listening");
  const close = () => {
    server.closeAllConnections();
    return new Promise((closed) => server.close(closed));
  };
  return { server, close, port: server.address().port, origin: `http://127.0.0.1:${server.address().port}` };
}

/** Serves a folder under a sub-path. Set `intercept` to a handler that returns true for what it answers. */
export async function staticHost(folder = SITE, options = { dev: true }) {
  const files = sirv(folder, options);
  const host = await listen((request, response) => {
    if (host.intercept?.(request, response)) return;
    if (!request.url.startsWith("/team/watch/")) return response.writeHead(404).end();
    request.url = request.url.replace("/team/watch", "");
    files(request, response);
  });
  host.url = `${host.origin}/team/watch/`;
  return host;
}

const CORS = { "access-control-allow-origin": "*", "access-control-expose-headers": "retry-after" };

/**
 * A collector on its own origin, which offers `text` at `.poll`, `.events` and `.socket`.
 * Set `fault` to a request handler to have it answer that way instead.
 */
export async function feedServer(text) {
  const streams = new Set();
  const frame = (data) => `data: ${data.replaceAll("\n", "\ndata: ")}\n\n`;
  const feed = await listen((request, response) => {
    feed.requests.push({ url: request.url, headers: request.headers, at: Date.now() });
    response.setHeaders(new Map(Object.entries(CORS)));
    if (feed.fault) return feed.fault(request, response);
    if (request.url === "/events") {
      response
        .writeHead(200, { "content-type": "text/event-stream", "cache-control": "no-store" })
        .write(frame(feed.text));
      streams.add(response);
      return response.on("close", () => streams.delete(response));
    }
    const etag = `"${createHash("sha1").update(feed.text).digest("hex")}"`;
    if (request.headers["if-none-match"] === etag) return response.writeHead(304).end();
    response.writeHead(200, { "content-type": "text/plain", etag }).end(feed.text);
  });
  const sockets = new WebSocketServer({ server: feed.server, verifyClient: () => !feed.fault });
  sockets.on("connection", (socket) => socket.send(feed.text));

  const closeServer = feed.close;
  return Object.assign(feed, {
    text,
    requests: [],
    streams,
    poll: `${feed.origin}/dump`,
    events: `${feed.origin}/events`,
    socket: `ws://127.0.0.1:${feed.port}/`,
    send(next) {
      feed.text = next;
      for (const stream of streams) stream.write(frame(next));
      for (const socket of sockets.clients) socket.send(next);
    },
    hangUp() {
      for (const stream of streams) stream.end();
      for (const socket of sockets.clients) socket.terminate();
    },
    close() {
      feed.hangUp();
      return closeServer();
    },
  });
}
