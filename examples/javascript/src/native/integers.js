// Checks a value for each of C's integer types, where one out of range would wrap around.
import { mustBe } from '../arguments.js';

/**
 * @param {string} name
 * @param {any} value
 * @param {number} least
 * @param {number} most
 */
function within(name, value, least, most) {
  if (Number.isInteger(value) && value >= least && value <= most) return Number(value);
  throw mustBe(name, `a whole number from ${least} to ${most}`, value);
}

/** @type {(name: string, value: unknown) => number} */
export const uint8_t = (name, value) => within(name, value, 0, 255);

/** @type {(name: string, value: unknown) => number} */
export const uint16_t = (name, value) => within(name, value, 0, 65535);

/** @type {(name: string, value: unknown) => number} */
export const int32_t = (name, value) => within(name, value, -(2 ** 31), 2 ** 31 - 1);

/** @type {(name: string, value: unknown) => number} */
export const uint32_t = (name, value) => within(name, value, 0, 2 ** 32 - 1);

/** @type {(name: string, value: unknown) => bigint} */
export const uint64_t = (name, value) =>
  typeof value === 'bigint' && BigInt.asUintN(64, value) === value
    ? value
    : BigInt(within(name, value, 0, Number.MAX_SAFE_INTEGER));

/** @type {Record<string, {array: any, check: (name: string, value: unknown) => number | bigint}>} */
export const INTEGERS = {
  char: { array: Uint8Array, check: uint8_t },
  uint8_t: { array: Uint8Array, check: uint8_t },
  uint16_t: { array: Uint16Array, check: uint16_t },
  int32_t: { array: Int32Array, check: int32_t },
  uint32_t: { array: Uint32Array, check: uint32_t },
  uint64_t: { array: BigUint64Array, check: uint64_t },
};

/**
 * @param {string} type
 * @returns {number}
 */
export function sizeOf(type) {
  return INTEGERS[type].array.BYTES_PER_ELEMENT;
}
