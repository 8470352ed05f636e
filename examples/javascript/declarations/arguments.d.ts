// Generated from the JSDoc by examples/javascript/declare. Do not edit.
/**
 * A value as a message quotes it.
 * @param {unknown} value
 */
export function shown(value: unknown): string;
/**
 * @param {string} name
 * @param {string} wanted
 * @param {unknown} value
 */
export function mustBe(name: string, wanted: string, value: unknown): import("./error.js").RulebookError;
/**
 * @param {string} name
 * @param {number} most
 * @param {ArrayLike<unknown>} given
 */
export function refuseSurplus(name: string, most: number, given: ArrayLike<unknown>): void;
/**
 * Makes each method of a class refuse more arguments than it declares. A parameter with a default
 * value would not be counted, so such methods fill in their defaults themselves.
 * @param {{prototype: any}} type
 */
export function countArguments({ prototype }: {
    prototype: any;
}): void;
/**
 * @template {object} T
 * @param {string} name
 * @param {T} value
 * @returns {T}
 */
export function requireObject<T extends object>(name: string, value: T): T;
/**
 * Checks that an optional object has only these properties.
 * @template {object} T
 * @param {T | undefined} options
 * @param {(keyof T & string)[]} names
 * @returns {Partial<T>}
 */
export function optionsOf<T extends object>(options: T | undefined, names: (keyof T & string)[]): Partial<T>;
/**
 * @template T
 * @param {string} name
 * @param {Iterable<T>} value
 */
export function requireList<T>(name: string, value: Iterable<T>): T[];
/**
 * Returns a boolean as C has it.
 * @param {string} name
 * @param {unknown} value
 */
export function bitOf(name: string, value: unknown): number;
/**
 * For an optional count. C takes 0 for a count that was left out, so an explicit 0 is refused.
 * @template {number | bigint} Count
 * @param {string} name
 * @param {Count | undefined} value
 */
export function countOf<Count extends number | bigint>(name: string, value: Count | undefined): 0 | Count;
/**
 * @param {string | ArrayBuffer | ArrayBufferView} data
 * @returns {Uint8Array}
 */
export function bytesOf(data: string | ArrayBuffer | ArrayBufferView): Uint8Array;
/**
 * @param {bigint | number} [seed] Unpredictable if left out, as a seed can give a Spy away.
 * @returns {bigint}
 */
export function seedOf(seed?: bigint | number): bigint;
