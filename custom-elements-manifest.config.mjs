import { frameworkTypes } from './.rollup/framework-types.js';

const MODULES = {
  'game-2048': 'dist/esm/index.js',
  'game-2048-viewer': 'dist/esm/full.js',
};

const isPublic = ({ name, privacy }) =>
  !privacy && /^[a-z]/.test(name) && !/EventListener$|^observedAttributes$/.test(name);

function describeModule(element) {
  const path = MODULES[element.tagName];
  element.members = element.members.filter(isPublic);
  const declaration = { name: element.name, module: path };
  const exports = [
    { kind: 'js', name: element.name, declaration },
    { kind: 'custom-element-definition', name: element.tagName, declaration },
  ];
  return { kind: 'javascript-module', path, declarations: [element], exports };
}

/** Describes the package as it is installed: a module for each tag, with its public members. */
const asInstalled = {
  name: 'as-installed',
  packageLinkPhase({ customElementsManifest: manifest }) {
    const declarations = manifest.modules.flatMap((module) => module.declarations);
    manifest.modules = Object.keys(MODULES).map((tag) =>
      describeModule(declarations.find(({ tagName }) => tagName === tag)),
    );
  },
};

export default {
  globs: ['src/element/game-2048.ts', 'src/extras/viewer/game-2048-viewer.ts'],
  outdir: 'dist',
  packagejson: false,
  plugins: [asInstalled, frameworkTypes('dist/esm/frameworks')],
};
