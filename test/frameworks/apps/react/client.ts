import { createElement, StrictMode, type FunctionComponent } from 'react';
import { createRoot, hydrateRoot } from 'react-dom/client';
import { openPage } from '../page';

const modules = import.meta.glob<{ default: FunctionComponent }>('./*.tsx');
void openPage(modules).then(({ root, component, isRendered }) => {
  const app = createElement(StrictMode, null, createElement(component));
  if (isRendered) hydrateRoot(root, app);
  else createRoot(root).render(app);
});
