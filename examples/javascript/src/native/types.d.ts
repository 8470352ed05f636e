// The shapes of the tables in generated/tables.js.

/** A typed array with a buffer of its own, spelled so that every TypeScript 5 reads it. */
export type Copy<T extends { slice(): unknown }> = ReturnType<T['slice']>;

/** Items that are already in the module's memory. */
export interface Span {
  address: number;
  length: number;
}

export interface Field {
  type: string;
  offset: number;
  /** Set for an array. */
  length?: number;
  /** How users see it. An `end` is `from` or `to`, which depend on the kind of event. */
  meaning?: 'number' | 'boolean' | 'name' | 'key' | 'keys' | 'end' | 'positions';
  /** The constants of a `key` or `keys`. */
  group?: string;
  /** The library sets it, and never reads it. */
  isOutput?: boolean;
}

export interface Struct {
  size: number;
  fields: Record<string, Field>;
}
