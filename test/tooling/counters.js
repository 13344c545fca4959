/** What a page holds after garbage collection. `devtools` is its DevTools session. */
export async function liveCounts(devtools) {
  for (let round = 0; round < 3; round++) await devtools.send('HeapProfiler.collectGarbage');
  const { nodes, jsEventListeners } = await devtools.send('Memory.getDOMCounters');
  return { nodes, listeners: jsEventListeners };
}

/**
 * Chromium's running totals for a page, such as LayoutCount and TaskDuration. Durations are seconds
 * of the main thread's CPU time, which other programs on the machine disturb less than clock time.
 */
export async function metrics(devtools) {
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  const { metrics } = await devtools.send('Performance.getMetrics');
  return Object.fromEntries(metrics.map(({ name, value }) => [name, value]));
}

/** A script tag that keeps the ids of the page's pending timers and frames in the set `waiting`. */
export const WATCH_TIMERS = `<script>
  waiting = new Set();
  for (const name of ['setTimeout', 'setInterval', 'requestAnimationFrame', 'requestIdleCallback']) {
    const schedule = window[name];
    window[name] = (run, ...rest) => {
      const id = schedule(() => (name === 'setInterval' || waiting.delete(id), run()), ...rest);
      return waiting.add(id), id;
    };
  }
  const clear = clearTimeout;
  clearTimeout = clearInterval = (id) => (waiting.delete(id), clear(id));
</script>`;
