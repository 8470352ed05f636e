// Generated from the JSDoc by examples/javascript/declare. Do not edit.
/**
 * A group of constants, between their numbers and their stable keys.
 * @template {string} Key
 */
export class Keys<Key extends string> {
    /** @param {[Key, number][]} entries */
    constructor(entries: [Key, number][]);
    get all(): Key[];
    /**
     * The part of the group that makes sense somewhere.
     * @template {Key} Some
     * @param {...Some} keys
     */
    only<Some extends Key>(...keys: Some[]): Keys<Some>;
    /** @param {Key} key */
    number(key: Key): number;
    /** @param {number} number */
    key(number: number): Key;
    /** @param {number} number */
    find(number: number): Key | null;
    /**
     * @param {readonly Key[]} keys
     * @param {string} name What to call them in a refusal.
     */
    bits(keys: readonly Key[], name?: string): number;
    /**
     * The bits of those keys whose option is true.
     * @param {Partial<Record<Key, boolean>>} options
     */
    chosen(options: Partial<Record<Key, boolean>>): number;
    /** @param {number} bits */
    keysIn(bits: number): Key[];
    #private;
}
/** @typedef {{[Name in keyof typeof GROUPS]: Keys<keyof (typeof GROUPS)[Name] & string>}} Groups */
export const KEYS: Groups;
export const SIDES: Keys<"white" | "black">;
export const VIEWERS: Keys<"white" | "black" | "spectator" | "referee">;
export type Groups = { [Name in keyof typeof GROUPS]: Keys<keyof (typeof GROUPS)[Name] & string>; };
import { GROUPS } from '../generated/tables.js';
