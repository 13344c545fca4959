export function warn(message: string, tag = 'game-2048'): void {
  console.warn(`<${tag}>: ${message}`);
}
