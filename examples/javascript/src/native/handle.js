import { countArguments, mustBe } from '../arguments.js';
import { invalidArgument } from '../error.js';

/** @import {Native} from './native.js' */

/** @type {FinalizationRegistry<() => void>} */
const collector = new FinalizationRegistry((free) => free());

/**
 * Returns where a handle is, if it is alive and belongs to this copy of the module.
 * @type {(native: Native, handle: Handle) => number}
 */
export let addressOf;

/**
 * Like `addressOf`, for an argument that could be anything.
 * @param {Native} native
 * @param {Function} type
 * @param {Handle} handle
 */
export function requireHandle(native, type, handle) {
  if (!(handle instanceof type)) throw mustBe('The argument', `a ${type.name} object`, handle);
  return addressOf(native, handle);
}

/** Something in the module's memory. It is freed by hand, or else once it is unreachable. */
export class Handle {
  #native;
  #address;
  #free;

  static {
    addressOf = (native, handle) => {
      if (handle.#address && handle.#native === native) return handle.#address;
      const fault = handle.#address ? 'belongs to another load()' : 'has been freed';
      throw invalidArgument(`This ${handle.constructor.name} ${fault}`);
    };
    countArguments(this);
  }

  /**
   * @param {Native} native
   * @param {number} address
   * @param {(address: number) => void} destructor
   */
  constructor(native, address, destructor) {
    this.#native = native;
    this.#address = address;
    this.#free = destructor.bind(null, address);
    collector.register(this, this.#free, this);
  }

  /** Frees it now, rather than when it is collected. */
  free() {
    if (collector.unregister(this)) this.#free();
    this.#address = 0;
  }
}

/** Memory that outlasts a call. */
export class Block extends Handle {
  /**
   * @param {Native} native
   * @param {number} length In bytes.
   */
  constructor(native, length) {
    const { memory } = native;
    const address = memory.allocate(length);
    super(native, address, memory.free.bind(memory));
    this.address = address;
    this.length = length;
  }
}
