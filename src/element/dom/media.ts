let touchOnly: MediaQueryList | undefined;

/** Whether the device has a touch screen and no mouse, and so probably no keyboard. */
export const isTouchOnly = (): boolean =>
  (touchOnly ??= matchMedia('(pointer: coarse) and (hover: none)')).matches;
