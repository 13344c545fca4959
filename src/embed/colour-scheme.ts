/** Whether this browser tells a frame the colour scheme of the page around it, and not the system's. */
function framesFollowTheirPage(): boolean {
  const probe = document.createElement('iframe');
  probe.style.colorScheme = 'dark';
  document.body.append(probe);
  try {
    probe.getBoundingClientRect();
    return probe.contentWindow!.matchMedia('(prefers-color-scheme: dark)').matches;
  } catch {
    // A sandboxed iframe may not look into the probe.
    return false;
  } finally {
    probe.remove();
  }
}

/**
 * A frame is see-through only in the colour scheme of the page around it. The stylesheet follows
 * that page wherever the browser lets it; elsewhere a dark game is taken to be on a dark page.
 */
export function guessColourScheme(theme: string): void {
  if (theme === 'dark' && !framesFollowTheirPage()) {
    document.documentElement.style.colorScheme = 'dark';
  }
}
