import { bindFunctions } from './calls.js';
import { Memory } from './memory.js';

/** One running copy of rulebook.wasm. */
export class Native {
  /** @param {{exports: Record<string, any>}} instance */
  constructor({ exports }) {
    exports._initialize();
    this.memory = new Memory(exports);
    /** The C functions. */
    this.c = bindFunctions(exports, this.memory);
  }
}
