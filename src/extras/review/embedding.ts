import type { Findings } from '../../solver/reviewer.js';
import type { ReviewJob } from './job.js';

/** What a game offers to the review that is shown inside it. */
export interface Embedding {
  /** The game keeps the job, so that a review which is opened again does not start over. */
  job?: ReviewJob;
  reviewed(findings: Findings): void;
  close(): void;
}

/** By game element. This keeps the link between the two out of the viewer's public API. */
export const embeddings = new WeakMap<Element, Embedding>();

/** Gives undefined for a viewer that stands in the host's page. */
export const embeddingOf = (viewer: Element): Embedding | undefined =>
  embeddings.get((viewer.getRootNode() as ShadowRoot).host);
