/** What a page holds after garbage collection. `devtools` is its DevTools session. */
export async function liveCounts(devtools) {
  for (let round = 0; round < 3; round++) await devtools.send('HeapProfiler.collectGarbage');
  const { nodes, jsEventListeners } = await devtools.send('Memory.getDOMCounters');
  return { nodes, listeners: jsEventListeners };
}

/** Chromium's running totals, such as TaskDuration in seconds and LayoutCount. */
export async function metrics(devtools) {
  await devtools.send('Performance.enable');
  const { metrics } = await devtools.send('Performance.getMetrics');
  return Object.fromEntries(metrics.map(({ name, value }) => [name, value]));
}

/** Markup that counts, in `scheduled`, every timer and frame that a page asks for. */
export const COUNT_TIMERS = `<script>
  scheduled = 0;
  for (const name of ['setTimeout', 'setInterval', 'requestAnimationFrame', 'requestIdleCallback']) {
    const original = window[name];
    window[name] = (...rest) => (scheduled++, original(...rest));
  }
</script>`;
