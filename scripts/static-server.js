// Serves a folder on loopback as a host should serve dist/. Tests and benchmarks import it.
import { once } from "node:events";
import { createServer } from "node:http";
import { pathToFileURL } from "node:url";
import sirv from "sirv";

/** `under` is a path prefix, as on a shared host. `gzip` serves the .gz file beside a file. */
export function staticFiles(folder, { under = "", gzip = false } = {}) {
  const files = sirv(folder, {
    dev: true,
    gzip,
    // Pages of other origins, and sandboxed frames, need this for modules and wasm.
    setHeaders: (response) => response.setHeader("Access-Control-Allow-Origin", "*"),
  });
  return (request, response) => {
    if (!request.url.startsWith(`${under}/`)) return response.writeHead(404).end();
    request.url = request.url.slice(under.length);
    files(request, response);
  };
}

/** Port 0 is any free one. */
export async function listen(handler, port = 0) {
  const server = createServer(handler).listen(port, "127.0.0.1");
  await once(server, "listening");
  const close = () => server.close().closeAllConnections();
  return { origin: `http://127.0.0.1:${server.address().port}`, close };
}

if (import.meta.url === pathToFileURL(process.argv[1] ?? "").href) {
  const [folder, port] = process.argv.slice(2);
  const files = staticFiles(folder);
  const { origin } = await listen(files, Number(port)).catch(() => {
    console.log(`Port ${port} is taken, so another is used.`);
    return listen(files);
  });
  console.log(`Tickplot is at ${origin}/`);
}
