// This lets index.js export the types of types.d.ts.
export {};
