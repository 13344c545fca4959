// Named in one module, or the bundler would rename `__`, and translation tools would find no texts.
export const { __, sprintf } = wp.i18n;
export const { createElement: h, Fragment } = wp.element;
