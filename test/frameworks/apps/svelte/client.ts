import { hydrate, mount, type Component } from 'svelte';
import { openPage } from '../page';

const modules = import.meta.glob<{ default: Component }>('./*.svelte');
void openPage(modules).then(({ root, component, isRendered }) => {
  (isRendered ? hydrate : mount)(component, { target: root });
});
