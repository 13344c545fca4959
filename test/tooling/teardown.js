// A test's hooks run in the order of their making, which would stop a server under its pages.
const profilesByTest = new WeakMap();

const profilesOf = (t) => profilesByTest.get(t) ?? [];

export const addProfile = (t, context) => profilesByTest.set(t, [...profilesOf(t), context]);

/** Stops a server at the test's end, but not before its pages are gone: a late request would fail. */
export function stopAfterPages(t, stop) {
  t.after(async () => {
    await Promise.all(profilesOf(t).map((context) => context.close()));
    await stop();
  });
}
