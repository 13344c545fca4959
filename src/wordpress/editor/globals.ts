// `__` is declared in this one module. With several declarations the bundler would rename it, and
// translation tools would find no texts.
export const { __, sprintf } = wp.i18n;
export const { createElement: h, Fragment } = wp.element;
