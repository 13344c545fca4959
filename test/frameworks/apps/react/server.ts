import { createElement, type FunctionComponent } from 'react';
import { renderToString } from 'react-dom/server';

const modules = import.meta.glob<{ default: FunctionComponent }>('./*.tsx');

export const render = async (file: string) =>
  renderToString(createElement((await modules[file]()).default));
