import { bind } from '../generated/functions.js';
import { Memory } from './memory.js';

/** One running copy of rulebook.wasm. */
export class Native {
  /** @param {{exports: Record<string, any>}} instance */
  constructor({ exports }) {
    exports._initialize();
    this.memory = new Memory(exports);
    /** The C functions. */
    this.c = bind(exports, this.memory);
    const missing = Object.keys(this.c).find((name) => !exports[name]);
    if (missing)
      throw new Error(`This rulebook.wasm is from an older release: it lacks ${missing}`);
  }
}
