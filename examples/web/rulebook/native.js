// Calls into the WebAssembly module. Every C function takes its inputs, then its outputs, then an
// optional error, so one method for each kind of output serves them all.
import { RulebookError, invalidArgument } from './error.js';
import { Keys, exactly, pack, readLayout, textOf, unpack } from './layout.js';

/** @import {Fields, Struct} from './layout.js' */
/** @typedef {number | bigint | string | Uint8Array | Uint32Array} Argument */

const HIGHEST_KEY = 255;

/** @param {bigint | number} [seed] Unpredictable if left out, as a seed can give a Spy away. */
export function seedOf(seed = crypto.getRandomValues(new BigUint64Array(1))[0]) {
  return /** @type {bigint} */ (exactly('uint64_t', 'seed', seed));
}

export class Native {
  /** @type {Record<string, any>} */
  #exports;
  #layout;
  /** @type {number[]} */
  #temporaries = [];
  /** @type {FinalizationRegistry<() => void>} */
  collector = new FinalizationRegistry((free) => free());

  /** @param {WebAssembly.Instance} instance */
  constructor(instance) {
    this.#exports = instance.exports;
    this.#exports._initialize();
    this.#layout = readLayout(
      (line) => this.string('layout_text', line),
      this.#exports.layout_number,
    );
  }

  /**
   * An enumeration, by the subject of its key function (`zone`) or by its first constant.
   * @param {string} name
   */
  keys(name) {
    let keys = this.#layout.enumerations.get(name);
    if (!keys) {
      keys = new Keys();
      for (let number = 0; number <= HIGHEST_KEY; number++) {
        keys.numbers.set(this.string(`rbk_${name}_key`, number) ?? '', number);
      }
      keys.numbers.delete('unknown');
      this.#layout.enumerations.set(name, keys);
    }
    return keys;
  }

  /** @param {string} name */
  struct(name) {
    return /** @type {Struct} */ (this.#layout.structs.get(name));
  }

  /**
   * Makes a struct to pass as an argument.
   * @param {string} struct
   * @param {Fields} [values]
   */
  pack(struct, values = {}) {
    return pack(this.struct(struct), values);
  }

  /**
   * Calls a function and returns what it does. Text and arrays are passed as pointers to copies.
   * @param {string} name
   * @param {...Argument} inputs
   * @returns {any}
   */
  call(name, ...inputs) {
    return this.#scoped(() => this.#exports[name](...inputs.map((input) => this.#pass(input))));
  }

  /**
   * Calls a function that returns a C string or null.
   * @param {string} name
   * @param {...Argument} inputs
   */
  string(name, ...inputs) {
    const address = this.call(name, ...inputs);
    return address ? textOf(new Uint8Array(this.#memory, address)) : null;
  }

  /**
   * Calls a function that returns a status, and throws unless all is well.
   * @param {string} name
   * @param {...Argument} inputs
   */
  check(name, ...inputs) {
    this.#attempt('ok', name, inputs);
  }

  /**
   * Calls a function whose output is a struct.
   * @param {string} struct
   * @param {string} name
   * @param {...Argument} inputs
   */
  get(struct, name, ...inputs) {
    return this.#scoped(() => {
      const output = this.#copy(this.pack(struct));
      this.check(name, ...inputs, output);
      return unpack(this.struct(struct), this.#memory, output);
    });
  }

  /**
   * Calls a function whose outputs are `count` numbers or handles of up to 64 bits.
   * @param {number} count
   * @param {string} name
   * @param {...Argument} inputs
   */
  outputs(count, name, ...inputs) {
    return this.#scoped(() => {
      const slots = Array.from({ length: count }, () => this.#copy(new Uint8Array(8)));
      this.check(name, ...inputs, ...slots);
      return slots.map((slot) => new BigUint64Array(this.#memory, slot, 1)[0]);
    });
  }

  /**
   * Calls a function whose output is one number or handle of up to 32 bits.
   * @param {string} name
   * @param {...Argument} inputs
   */
  number(name, ...inputs) {
    return Number(this.outputs(1, name, ...inputs)[0]);
  }

  /**
   * Calls a function that writes bytes.
   * @param {string} name
   * @param {...Argument} inputs
   */
  bytes(name, ...inputs) {
    return new Uint8Array(this.#fill(1, name, inputs));
  }

  /**
   * Calls a function that writes text.
   * @param {string} name
   * @param {...Argument} inputs
   */
  text(name, ...inputs) {
    return textOf(this.bytes(name, ...inputs));
  }

  /**
   * Calls a function that lists 32-bit numbers.
   * @param {string} name
   * @param {...Argument} inputs
   */
  list(name, ...inputs) {
    return [...new Uint32Array(this.#fill(4, name, inputs))];
  }

  /**
   * Calls a function that lists sets of squares.
   * @param {string} name
   * @param {...Argument} inputs
   */
  sets(name, ...inputs) {
    return [...new BigUint64Array(this.#fill(8, name, inputs))];
  }

  /** Growing detaches the buffer, so it is never kept across a call. */
  get #memory() {
    return /** @type {ArrayBuffer} */ (this.#exports.memory.buffer);
  }

  /**
   * @param {string} tolerated A status that is no failure here.
   * @param {string} name
   * @param {Argument[]} inputs
   */
  #attempt(tolerated, name, inputs) {
    this.#scoped(() => {
      const error = this.#copy(this.pack('error'));
      const code = this.call(name, ...inputs, error);
      const status = this.keys('status').key(code) ?? 'unknown';
      if (status === 'ok' || status === tolerated) return;
      // A function that takes no error has ignored the extra argument.
      const detail = unpack(this.struct('error'), this.#memory, error);
      if (detail.status) throw new RulebookError(status, detail.message, detail);
      throw new RulebookError(status, this.string('rbk_status_message', code) ?? status);
    });
  }

  /**
   * @param {number} itemSize
   * @param {string} name
   * @param {Argument[]} inputs
   */
  #fill(itemSize, name, inputs) {
    return this.#scoped(() => {
      const needed = this.#copy(new Uint8Array(4));
      this.#attempt('short-buffer', name, [...inputs, 0, 0, needed]);
      const [count] = new Uint32Array(this.#memory, needed, 1);
      const buffer = this.#copy(new Uint8Array(count * itemSize));
      this.check(name, ...inputs, buffer, count, needed);
      return this.#memory.slice(buffer, buffer + count * itemSize);
    });
  }

  /** @param {Argument} input */
  #pass(input) {
    if (typeof input === 'string') {
      if (input.includes('\0')) throw invalidArgument('Text cannot hold a NUL character');
      return this.#copy(new TextEncoder().encode(`${input}\0`));
    }
    if (!ArrayBuffer.isView(input)) return input;
    return this.#copy(new Uint8Array(input.buffer, input.byteOffset, input.byteLength));
  }

  /** @param {Uint8Array} bytes */
  #copy(bytes) {
    const address = this.#exports.malloc(bytes.length || 1) >>> 0;
    if (!address)
      throw new RulebookError('out-of-memory', 'The WebAssembly module is out of memory');
    this.#temporaries.push(address);
    new Uint8Array(this.#memory).set(bytes, address);
    return address;
  }

  /**
   * Frees whatever `work` copies in.
   * @template T
   * @param {() => T} work
   */
  #scoped(work) {
    const before = this.#temporaries.length;
    try {
      return work();
    } finally {
      for (const address of this.#temporaries.splice(before)) this.#exports.free(address);
    }
  }
}

/** A game or table in the module's memory, freed by hand or else once it is unreachable. */
export class Handle {
  #native;
  #address;
  #destructor;

  /**
   * @param {Native} native
   * @param {number} address
   * @param {string} destructor
   */
  constructor(native, address, destructor) {
    this.#native = native;
    this.#address = address;
    this.#destructor = native.call.bind(native, destructor, address);
    native.collector.register(this, this.#destructor, this);
  }

  get address() {
    if (!this.#address) throw invalidArgument('This game or table has been freed');
    return this.#address;
  }

  free() {
    if (this.#native.collector.unregister(this)) this.#destructor();
    this.#address = 0;
  }
}
