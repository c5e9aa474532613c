// Alone in its file, so that the single-file build can put the wasm's bytes in its place.
export async function compileWidget(): Promise<WebAssembly.Module> {
  const response = await fetch(new URL("./mask-lab.wasm", import.meta.url));
  if (!response.ok) throw new Error(`${response.url}: HTTP ${response.status}`);
  // Not streamed, since many hosts send a wasm file with the wrong content type.
  return WebAssembly.compile(await response.arrayBuffer());
}
