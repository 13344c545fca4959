/** The page's root, and the component that it names. Each is a chunk, so that it stands alone. */
export async function openPage<Component>(
  modules: Record<string, () => Promise<{ default: Component }>>,
) {
  const root = document.getElementById('app')!;
  const { default: component } = await modules[root.dataset.component!]();
  // The worst order for hydration: the game has long told of its save when the framework starts.
  if (document.readyState !== 'complete') {
    await new Promise((resolve) => addEventListener('load', resolve));
  }
  await new Promise((resolve) => setTimeout(resolve));
  return { root, component, isRendered: root.hasChildNodes() };
}
