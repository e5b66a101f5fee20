// Where the page's files come from: the site round it or, if the game is one file, the page itself.
// site/one_file.py puts them there.

const embedded = new Map(
  [...(globalThis.document?.querySelectorAll("[data-file]") ?? [])].map((element) => [
    element.dataset.file,
    element,
  ]),
);

export const isOneFile = embedded.size > 0;
export const SITE = isOneFile ? undefined : new URL("..", import.meta.url);

export async function fetchFile(path, options) {
  if (!isOneFile) return fetch(new URL(path, SITE), options);
  const packed = await fetch(`data:;base64,${embedded.get(path).textContent}`);
  return new Response(packed.body.pipeThrough(new DecompressionStream("deflate")));
}

export async function importFile(path) {
  if (!isOneFile) return import(new URL(path, SITE));
  const script = await (await fetchFile(path)).arrayBuffer();
  return import(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
}
