// Generated from the JSDoc by examples/javascript/declare. Do not edit.
/**
 * @param {string} type
 * @returns {number}
 */
export function sizeOf(type: string): number;
/** @type {(name: string, value: unknown) => number} */
export const uint8_t: (name: string, value: unknown) => number;
/** @type {(name: string, value: unknown) => number} */
export const uint16_t: (name: string, value: unknown) => number;
/** @type {(name: string, value: unknown) => number} */
export const int32_t: (name: string, value: unknown) => number;
/** @type {(name: string, value: unknown) => number} */
export const uint32_t: (name: string, value: unknown) => number;
/** @type {(name: string, value: unknown) => bigint} */
export const uint64_t: (name: string, value: unknown) => bigint;
/** @type {Record<string, {array: any, check: (name: string, value: unknown) => number | bigint}>} */
export const INTEGERS: Record<string, {
    array: any;
    check: (name: string, value: unknown) => number | bigint;
}>;
