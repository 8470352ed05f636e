// Fetches the files that hold the workbench's card texts.

/** @param {URL} url */
async function fetchText(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`Cannot fetch ${url}: status ${response.status}.`);
  return response.text();
}

/** The stand-ins with the files of examples/cards, and the cards of release 1.1. */
export async function fetchCardFiles() {
  const index = new URL('../../cards/index.txt', import.meta.url);
  const names = (await fetchText(index)).split('\n').filter(Boolean);
  const urls = [
    new URL('release-1.1.cards', import.meta.url),
    new URL('stand-ins.cards', import.meta.url),
    ...names.map((name) => new URL(name, index)),
  ];
  const [former, ...files] = await Promise.all(urls.map(fetchText));
  return { files, former };
}
