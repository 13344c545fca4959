// The block editor, used by its buttons. Their names differ a little from version to version.

/** Opens a post, or a new one. `canvas` holds the post: the page in 6.1, an iframe later. */
export async function openEditor(page, { url, version }, id) {
  await page.goto(`${url}/wp-admin/${id ? `post.php?action=edit&post=${id}` : 'post-new.php'}`);
  const canvas = version.startsWith('6.1.') ? page : page.frameLocator('[name=editor-canvas]');
  const title = canvas.getByRole('textbox', { name: 'Add title' });
  await title.waitFor();
  const sidebar = page.getByRole('region', { name: 'Editor settings' });
  const button = (name) => page.getByRole('button', { name, exact: true });

  async function showSidebar() {
    const toggle = page.getByRole('region', { name: 'Editor top bar' }).getByLabel('Settings');
    if ((await toggle.getAttribute('aria-pressed')) !== 'true') await toggle.click();
  }

  return {
    canvas,
    sidebar,
    title,
    field: (label) => sidebar.getByLabel(label, { exact: true }),
    /** The post as the editor would save it now. */
    content: () =>
      page.evaluate(`wp.blocks.serialize(wp.data.select('core/block-editor').getBlocks())`),

    async insert(name) {
      const inserter = page.getByRole('button', { name: /^(Toggle )?block inserter$/i });
      await inserter.click();
      await page.getByPlaceholder('Search').fill('2048');
      await page.locator('[role=option]').getByText(name, { exact: true }).click();
      await inserter.click();
      await showSidebar();
    },

    async select(index) {
      await canvas.locator('[data-type^="game-2048/"]').nth(index).click();
      await showSidebar();
    },

    async unfold(...panels) {
      for (const name of panels) {
        const toggle = sidebar.getByRole('button', { name, exact: true });
        if ((await toggle.getAttribute('aria-expanded')) === 'false') await toggle.click();
      }
    },

    /** Saves a post that is published already. */
    async update() {
      await page.getByRole('button', { name: /^(Update|Save)$/ }).click();
      await page.locator('.components-snackbar', { hasText: 'Post updated' }).waitFor();
    },

    /** Returns the post's URL. */
    async publish() {
      await button('Publish').click();
      const panel = page.getByLabel('Editor publish');
      await panel.getByRole('button', { name: 'Publish', exact: true }).click();
      return panel.getByRole('link', { name: /^View Post/ }).getAttribute('href');
    },
  };
}
