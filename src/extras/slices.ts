/** Short enough that a key pressed meanwhile is answered in the next frame. */
const SLICE_MILLISECONDS = 6;

/** Uses a message, because browsers hold a timer back for 4 ms, and for a second in a hidden tab. */
export function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = (): void => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}

/** Runs a long job between the page's own tasks. Gives null as soon as it is no longer wanted. */
export async function runInSlices<Result>(
  job: Generator<void, Result>,
  isWanted: () => boolean,
): Promise<Result | null> {
  for (;;) {
    await nextTask();
    if (!isWanted()) return null;
    const end = performance.now() + SLICE_MILLISECONDS;
    do {
      const step = job.next();
      if (step.done) return step.value;
    } while (performance.now() < end);
  }
}
