// A duel's save holds its cards' texts, and a few dozen would fill the storage. So it is deflated.
import { Refusal } from '../notice.js';

/** @import {Bytes} from '../../rulebook/index.js' */

/**
 * @param {Bytes} bytes
 * @param {CompressionStream | DecompressionStream} transform
 */
async function through(bytes, transform) {
  const stream = new Blob([bytes]).stream().pipeThrough(transform);
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/** @param {Bytes} save */
export async function pack(save) {
  const bytes = await through(save, new CompressionStream('deflate'));
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
}

/** @param {string} text */
export async function unpack(text) {
  try {
    const bytes = Uint8Array.from(atob(text), (character) => character.charCodeAt(0));
    return await through(bytes, new DecompressionStream('deflate'));
  } catch {
    throw new Refusal('What is stored is damaged');
  }
}
