// A static file server that only this machine can reach, and that never leaves its folder.
import { once } from "node:events";
import { readFile, realpath, stat } from "node:fs/promises";
import { createServer, type IncomingMessage, type ServerResponse, STATUS_CODES } from "node:http";
import type { AddressInfo } from "node:net";
import { basename, extname, join, sep } from "node:path";

const LOOPBACK = "127.0.0.1";

const TYPES: Record<string, string> = {
  ".css": "text/css; charset=utf-8",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

/** Resolves to the address once it listens. Port 0 means any free one. */
export async function serveFolder(folder: string, port: number): Promise<string> {
  const root = await realpath(folder);
  const server = createServer((request, response) => {
    answer(root, request, response).catch(() => refuse(response, 404));
  });
  await once(server.listen(port, LOOPBACK), "listening");
  return `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`;
}

async function answer(root: string, request: IncomingMessage, response: ServerResponse) {
  if (request.method !== "GET" && request.method !== "HEAD") {
    return refuse(response.setHeader("Allow", "GET, HEAD"), 405);
  }
  const asked = decodeURIComponent(new URL(request.url ?? "/", `http://${LOOPBACK}`).pathname);
  // Checked after every link and `..` has been resolved.
  const path = await realpath(join(root, asked.endsWith("/") ? `${asked}index.html` : asked));
  if (!path.startsWith(root + sep)) return refuse(response, 404);

  if ((await stat(path)).isDirectory()) {
    // Without the slash, the page's relative links would start one folder too high.
    response.writeHead(302, { Location: `./${encodeURIComponent(basename(asked))}/` }).end();
    return;
  }

  const body = await readFile(path);
  response.writeHead(200, {
    "Content-Type": TYPES[extname(path)] ?? "application/octet-stream",
    "Content-Length": body.length,
    "Cache-Control": "no-cache",
    "X-Content-Type-Options": "nosniff",
    // A draft of a post, opened from disk or another port, can then try an embedding snippet.
    "Access-Control-Allow-Origin": "*",
  });
  response.end(body);
}

function refuse(response: ServerResponse, status: number): void {
  response.writeHead(status, { "Content-Type": "text/plain" }).end(`${STATUS_CODES[status]}\n`);
}
