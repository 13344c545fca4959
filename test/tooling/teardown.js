// node:test runs `after` hooks in the order in which they were added. A server is started before
// its pages, so a plain hook would stop it while they are still open.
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
