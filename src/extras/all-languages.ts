// Each registers itself.
export {};
