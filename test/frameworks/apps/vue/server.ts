import { createSSRApp, type Component } from 'vue';
import { renderToString } from 'vue/server-renderer';

const modules = import.meta.glob<{ default: Component }>('./*.vue');

export const render = async (file: string) =>
  renderToString(createSSRApp((await modules[file]()).default));
