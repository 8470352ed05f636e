// Generated from the JSDoc by examples/javascript/declare. Do not edit.
/**
 * Starts the library.
 * @param {WasmSource} [wasm] Where rulebook.wasm is, its bytes, or the compiled module. By default
 *   it is the file that came with this one.
 * @param {...never} surplus
 */
export function load(wasm?: WasmSource, ...surplus: never[]): Promise<Rulebook>;
import type { WasmSource } from './types.js';
import { Rulebook } from './rulebook.js';
