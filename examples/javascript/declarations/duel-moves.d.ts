// Generated from the JSDoc by examples/javascript/declare. Do not edit.
/**
 * @param {Native} native
 * @param {number} number
 */
export function wordOf({ c }: Native, number: number): string;
/**
 * @param {Native} native
 * @param {string} word
 */
export function numberOf({ c }: Native, word: string): number;
import type { Native } from './native/native.js';
