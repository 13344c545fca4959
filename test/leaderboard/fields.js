import assert from 'node:assert/strict';

/** Compares only the fields that `expected` names. */
export function assertFields(actual, expected) {
  const fields = Object.keys(expected).map((name) => [name, actual?.[name]]);
  assert.deepEqual(Object.fromEntries(fields), expected);
}
