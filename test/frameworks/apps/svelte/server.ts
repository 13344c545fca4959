import type { Component } from 'svelte';
import { render as renderComponent } from 'svelte/server';

const modules = import.meta.glob<{ default: Component }>('./*.svelte');

export const render = async (file: string) => renderComponent((await modules[file]()).default).body;
