import { element } from '../element.js';

/** Loads each live result into a frame when the reader scrolls near it. */
export function showResultsWhenNear(): void {
  const stages = [...document.querySelectorAll<HTMLElement>('.stage')];
  const observer = new IntersectionObserver(
    (entries) => {
      for (const { target, isIntersecting } of entries) {
        if (!isIntersecting) continue;
        observer.unobserve(target);
        const stage = target as HTMLElement;
        const title = `Live example ${stages.indexOf(stage) + 1}: ${stage.dataset.title}`;
        stage.append(element('iframe', { src: stage.dataset.src, title }));
      }
    },
    { rootMargin: '400px' },
  );
  for (const stage of stages) observer.observe(stage);

  // example.ts reports the height of its page, so that a frame never needs a scroll bar of its own.
  addEventListener('message', ({ source, data }: MessageEvent<{ height: number }>) => {
    const stage = stages.find((each) => each.querySelector('iframe')?.contentWindow === source);
    if (stage) stage.style.minHeight = `${data.height}px`;
  });
}
