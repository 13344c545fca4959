/** Gives the page's root and the component that it names. Each component is a chunk of its own. */
export async function openPage<Component>(
  modules: Record<string, () => Promise<{ default: Component }>>,
) {
  const root = document.getElementById('app')!;
  const { default: component } = await modules[root.dataset.component!]();
  // This is the hardest order for hydration: the game reports its save before the framework starts.
  if (document.readyState !== 'complete') {
    await new Promise((resolve) => addEventListener('load', resolve));
  }
  await new Promise((resolve) => setTimeout(resolve));
  return { root, component, isRendered: root.hasChildNodes() };
}
