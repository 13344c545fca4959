import { readReplay, type ReplayContents } from '../../engine/replay.js';
import { Reviewer, type Findings } from '../../solver/reviewer.js';
import { nextTask, runInSlices } from '../slices.js';

/** Drawing the progress more often than this would slow the review down. */
const PROGRESS_MILLISECONDS = 120;

/** The review of one replay. It works between the page's own tasks, and can be paused. */
export class ReviewJob {
  readonly replay: string;
  readonly reviewer: Reviewer;
  findings?: Findings;

  readonly #steps: ReturnType<Reviewer['run']>;
  /** Stands for the run that may work. Any earlier run sees that it has changed, and stops. */
  #run?: object;

  /** The replay must be one that has been played through. */
  constructor(replay: string) {
    this.replay = replay;
    this.reviewer = new Reviewer(readReplay(replay) as ReplayContents);
    this.#steps = this.reviewer.run();
  }

  /** Calls `onProgress` now and then, and a last time when the findings are there. */
  async start(onProgress: () => void): Promise<void> {
    if (this.#run || this.findings) return;
    const run = (this.#run = {});
    let reportedAt = performance.now();
    const result = await runInSlices(this.#steps, () => {
      if (this.#run !== run) return false;
      if (performance.now() - reportedAt >= PROGRESS_MILLISECONDS) {
        reportedAt = performance.now();
        onProgress();
      }
      return true;
    });
    if (!result?.ok) return;
    this.findings = result;
    // Drawing the findings takes a task's worth of time by itself.
    await nextTask();
    if (this.#run === run) onProgress();
  }

  pause(): void {
    this.#run = undefined;
  }
}
