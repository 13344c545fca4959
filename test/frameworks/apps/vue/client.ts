import { createApp, createSSRApp, type Component } from 'vue';
import { openPage } from '../page';

const modules = import.meta.glob<{ default: Component }>('./*.vue');
void openPage(modules).then(({ root, component, isRendered }) => {
  (isRendered ? createSSRApp : createApp)(component).mount(root);
});
