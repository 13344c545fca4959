export const VIEWER_KEYS = [
  'watch',
  'first',
  'back',
  'play',
  'pause',
  'next',
  'last',
  'moveOf',
  'moveSlider',
  'badReplay',
] as const;
