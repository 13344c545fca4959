import type { ReactiveControllerHost } from 'lit';

/**
 * A group of listeners and timers that are removed together. An AbortSignal would do the same, but
 * zone.js ignores it.
 */
export class Disposables {
  readonly #disposers: (() => void)[] = [];

  listen<Type extends Event>(
    target: EventTarget,
    types: string[],
    listener: (event: Type) => void,
    options: boolean | AddEventListenerOptions = false,
  ): void {
    for (const type of types) {
      target.addEventListener(type, listener as EventListener, options);
      this.add(() => target.removeEventListener(type, listener as EventListener, options));
    }
  }

  subscribe<Listener>(listeners: Set<Listener>, listener: Listener): void {
    listeners.add(listener);
    this.add(() => listeners.delete(listener));
  }

  setTimeout(run: () => void, milliseconds = 0): void {
    const timer = setTimeout(run, milliseconds);
    this.add(() => clearTimeout(timer));
  }

  add(dispose: () => void): void {
    this.#disposers.push(dispose);
  }

  dispose(): void {
    for (const dispose of this.#disposers.splice(0)) dispose();
  }
}

/** Runs `setUp` whenever the host is attached, and disposes of what it added when it is detached. */
export function whileConnected(
  host: ReactiveControllerHost,
  setUp: (disposables: Disposables) => void,
): void {
  const disposables = new Disposables();
  host.addController({
    hostConnected: () => setUp(disposables),
    hostDisconnected: () => disposables.dispose(),
  });
}
