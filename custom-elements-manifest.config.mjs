const isPublic = ({ name, privacy, static: isStatic }) =>
  !isStatic && !privacy && !name.startsWith('#') && !name.endsWith('EventListener');

/** Describes the package as it is installed: one module, with one class and its public members. */
const asInstalled = {
  name: 'as-installed',
  packageLinkPhase({ customElementsManifest: manifest }) {
    const module = 'dist/esm/index.js';
    const game = manifest.modules
      .flatMap(({ declarations }) => declarations)
      .find(({ tagName }) => tagName);
    game.superclass = { name: 'LitElement', package: 'lit' };
    game.members = game.members.filter(isPublic);
    for (const entry of [...game.members, ...game.attributes]) delete entry.inheritedFrom;
    const declaration = { name: game.name, module };
    const exports = [
      { kind: 'js', name: game.name, declaration },
      { kind: 'custom-element-definition', name: game.tagName, declaration },
    ];
    manifest.modules = [{ kind: 'javascript-module', path: module, declarations: [game], exports }];
  },
};

export default {
  globs: ['src/element/configurable.ts', 'src/element/game-2048.ts'],
  outdir: 'dist',
  packagejson: false,
  plugins: [asInstalled],
};
