import { refuseSurplus, shown } from './arguments.js';
import { invalidArgument } from './error.js';
import { Native } from './native/native.js';
import { Rulebook } from './rulebook.js';

/** @import {WasmSource} from './types.js' */

const HAS_SCHEME = /^(https?|file|data|blob):/i;

/**
 * Starts the library.
 * @param {WasmSource} [wasm] Where rulebook.wasm is, its bytes, or the compiled module. By default
 *   it is the file that came with this one.
 * @param {...never} surplus
 */
export async function load(wasm, ...surplus) {
  refuseSurplus('load', 1, [wasm, ...surplus]);
  const { instance, module } = await start(await (wasm === undefined ? ownWasm() : wasm));
  return new Rulebook(new Native(instance), module);
}

function ownWasm() {
  // Bundlers know this form, and ship the file.
  const { href } = new URL('./rulebook.wasm', import.meta.url);
  // Before Vite 8, its development server moves a package's code and leaves its files behind.
  return href.replace('/.vite/deps/rulebook.wasm', '/rulebook/rulebook.wasm');
}

/** @param {unknown} source */
async function start(source) {
  if (source instanceof WebAssembly.Module) {
    return { instance: await WebAssembly.instantiate(source), module: source };
  }
  const isPlace = typeof source === 'string' || source instanceof URL;
  const bytes = isPlace ? await read(source) : await bytesIn(source);
  try {
    return await WebAssembly.instantiate(bytes);
  } catch (cause) {
    // Many servers answer a wrong path with their front page.
    throw new Error(`Cannot compile ${isPlace ? source : 'rulebook.wasm'}: ${cause}`, { cause });
  }
}

/**
 * @param {string | URL} place
 * @returns {Promise<BufferSource>}
 */
async function read(place) {
  const url = HAS_SCHEME.test(String(place)) ? new URL(place) : null;
  const isFile = url ? url.protocol === 'file:' : !('location' in globalThis);
  if (!isFile) return bytesIn(await fetch(place));
  // As a variable, the name is hidden from bundlers, which would look for it for the browser too.
  const name = 'node:fs/promises';
  const { readFile } = await import(/* @vite-ignore */ /* webpackIgnore: true */ name);
  return readFile(url ?? place);
}

/**
 * @param {unknown} source
 * @returns {Promise<BufferSource>}
 */
async function bytesIn(source) {
  if (source instanceof ArrayBuffer || ArrayBuffer.isView(source)) {
    return /** @type {BufferSource} */ (source);
  }
  if (!(source instanceof Response)) {
    throw invalidArgument(`load takes a path, a URL, bytes or a module, not ${shown(source)}`);
  }
  if (!source.ok) throw new Error(`Cannot fetch ${source.url}: status ${source.status}`);
  return source.arrayBuffer();
}
