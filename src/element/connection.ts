import type { ReactiveControllerHost } from 'lit';

/** Runs `setUp` whenever the host is attached. Its signal is aborted when the host is detached. */
export function whileConnected(
  host: ReactiveControllerHost,
  setUp: (signal: AbortSignal) => void,
): void {
  let connection: AbortController | undefined;
  host.addController({
    hostConnected: () => setUp((connection = new AbortController()).signal),
    hostDisconnected: () => connection?.abort(),
  });
}
