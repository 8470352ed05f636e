// The visitor's files.
import { html } from './dom.js';

/**
 * @param {string} name
 * @param {BlobPart} content
 */
export function download(name, content) {
  const href = URL.createObjectURL(new Blob([content], { type: 'application/octet-stream' }));
  html('a', { href, download: name }).click();
  URL.revokeObjectURL(href);
}

/**
 * Gives bytes, because the library knows the encodings that records come in.
 * @param {(name: string, bytes: Uint8Array) => void} use
 */
export function chooseFile(use) {
  const input = html('input', { type: 'file' });
  input.addEventListener('change', async () => {
    const file = input.files?.[0];
    if (file) use(file.name, new Uint8Array(await file.arrayBuffer()));
  });
  input.click();
}
