// Makes a JavaScript function of each C function, going by the roles of its parameters:
//
//   value, text, struct   An input. A text or struct may be null.
//   array                 An input, which stands for a pointer and a length.
//   update                An input that is also returned.
//   output                Is returned.
//   buffer                Is returned, and stands for a pointer, a capacity and the size needed.
//   allocator, error      Are supplied here.
//
// A status other than `ok` is thrown. Several results are returned as an array, C's own first.
import { RulebookError } from '../error.js';
import { FUNCTIONS, GROUPS } from '../generated/interface.js';
import { KEYS } from './keys.js';
import { exactly, sizeOf } from './memory.js';

/** @import {Functions} from '../generated/interface.js' */
/** @import {Memory} from './memory.js' */
/** @import {Signature} from './types.js' */

/** Few outputs are longer, and those take a second call. */
const FIRST_BUFFER_BYTES = 8192;

/**
 * @param {Record<string, any>} exports
 * @param {Memory} memory
 */
export function bindFunctions(exports, memory) {
  /** @type {Record<string, unknown>} */
  const functions = {};
  for (const [name, signature] of Object.entries(FUNCTIONS)) {
    const target = exports[name];
    if (!target) throw new Error(`This rulebook.wasm is from another version: it lacks ${name}`);
    functions[name] = (/** @type {unknown[]} */ ...inputs) => {
      try {
        return call(target, signature, inputs, 0);
      } finally {
        memory.release();
      }
    };
  }
  return /** @type {Functions} */ (/** @type {unknown} */ (functions));

  /**
   * @param {(...words: unknown[]) => any} target
   * @param {Signature} signature
   * @param {any[]} inputs
   * @param {number} capacity Of its buffer, if the first was too short.
   * @returns {unknown}
   */
  function call(target, signature, inputs, capacity) {
    const words = [];
    /** @type {(() => unknown)[]} */
    const outputs = [];
    let error = 0;
    let needed = 0;
    let next = 0;
    for (const parameter of signature[1]) {
      const role = parameter[0];
      const type = parameter[1];
      const name = parameter[2];
      if (role === 'value') {
        words.push(exactly(type, name, inputs[next++]));
      } else if (role === 'error') {
        words.push((error = memory.put(type, name)));
      } else if (role === 'allocator') {
        words.push(0);
      } else if (role === 'array') {
        const items = inputs[next++];
        words.push(items.address ?? memory.putArray(type, name, items), items.length);
      } else if (role === 'buffer') {
        capacity ||= FIRST_BUFFER_BYTES / sizeOf(type);
        const buffer = memory.borrow(capacity * sizeOf(type));
        words.push(buffer, capacity, (needed = memory.put('uint32_t', name)));
        outputs.push(() => contents(type, buffer, needed));
      } else if (role === 'text') {
        const text = inputs[next++];
        words.push(text === null ? 0 : memory.putText(name, text));
      } else {
        const input = role === 'output' ? undefined : inputs[next++];
        const address = input === null ? 0 : memory.put(type, name, input);
        words.push(address);
        if (role !== 'struct') outputs.push(() => (address ? memory.get(type, address) : null));
      }
    }

    const returned = target(...words);
    const result = signature[0];
    if (result === 'rbk_status' && returned === GROUPS.status['short-buffer'] && needed) {
      return call(target, signature, inputs, memory.get('uint32_t', needed));
    }
    if (result === 'rbk_status' && returned !== GROUPS.status.ok) throw refusal(returned, error);
    if (result !== 'rbk_status' && result !== 'void') {
      if (!outputs.length) return converted(result, returned);
      outputs.unshift(() => converted(result, returned));
    }
    return outputs.length > 1 ? outputs.map((read) => read()) : outputs[0]?.();
  }

  /**
   * @param {string} type
   * @param {number} buffer
   * @param {number} needed
   */
  function contents(type, buffer, needed) {
    if (type === 'char') return memory.text(buffer);
    return memory.items(type, buffer, memory.get('uint32_t', needed)).slice();
  }

  /**
   * WebAssembly returns every integer as a signed one.
   * @param {string} type
   * @param {any} value
   */
  function converted(type, value) {
    if (type === 'char') return value ? memory.text(value >>> 0) : null;
    if (type === 'uint64_t') return BigInt.asUintN(64, value);
    return type === 'int32_t' ? value : value >>> 0;
  }

  /**
   * @param {number} status
   * @param {number} error Its address, or 0 if the function takes none.
   */
  function refusal(status, error) {
    const detail = error ? memory.get('rbk_error', error) : {};
    const key = KEYS.status.key(status);
    if (detail.status) return new RulebookError(key, detail.message, detail);
    return new RulebookError(key, memory.text(exports.rbk_status_message(status)));
  }
}
