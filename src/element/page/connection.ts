import type { ReactiveControllerHost } from 'lit';

/** Listeners and the like that end together. Not an AbortSignal, which zone.js ignores. */
export class Scope {
  readonly #endings: (() => void)[] = [];

  listen<Heard extends Event>(
    target: EventTarget,
    types: string[],
    listener: (event: Heard) => void,
    capture = false,
  ): void {
    for (const type of types) {
      target.addEventListener(type, listener as EventListener, capture);
      this.onEnd(() => target.removeEventListener(type, listener as EventListener, capture));
    }
  }

  /** Runs this in a task of its own. */
  soon(run: () => void, milliseconds = 0): void {
    const timer = setTimeout(run, milliseconds);
    this.onEnd(() => clearTimeout(timer));
  }

  onEnd(ending: () => void): void {
    this.#endings.push(ending);
  }

  end(): void {
    for (const ending of this.#endings.splice(0)) ending();
  }
}

/** Runs `setUp` whenever the host is attached. Its scope ends when the host is detached. */
export function whileConnected(host: ReactiveControllerHost, setUp: (scope: Scope) => void): void {
  const scope = new Scope();
  host.addController({ hostConnected: () => setUp(scope), hostDisconnected: () => scope.end() });
}
