// Generated from the JSDoc by examples/web/declare. Do not edit.
/**
 * @param {Record<string, any>} exports
 * @param {Memory} memory
 */
export function bindFunctions(exports: Record<string, any>, memory: Memory): Functions;
import type { Memory } from './memory.js';
import type { Functions } from '../generated/interface.js';
