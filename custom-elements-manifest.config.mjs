import { frameworkTypes } from './.rollup/framework-types.js';

const MODULES = {
  'dist/esm/index.js': ['game-2048'],
  'dist/esm/viewer.js': ['game-2048-viewer'],
  'dist/esm/scores.js': ['game-2048-scores'],
};

const isPublic = ({ name, privacy }) =>
  !privacy && /^[a-z]/.test(name) && !/EventListener$|^observedAttributes$/.test(name);

function describeModule(path, elements) {
  const exports = elements.flatMap((element) => {
    element.members = element.members.filter(isPublic);
    // The classes between a tag and LitElement are not exported, so the manifest leaves them out.
    element.superclass = { name: 'LitElement', package: 'lit' };
    for (const item of [...element.members, ...element.attributes]) delete item.inheritedFrom;
    const declaration = { name: element.name, module: path };
    return [
      { kind: 'js', name: element.name, declaration },
      { kind: 'custom-element-definition', name: element.tagName, declaration },
    ];
  });
  return { kind: 'javascript-module', path, declarations: elements, exports };
}

/** Describes the package as it is installed: the modules that define tags, with their public members. */
const asInstalled = {
  name: 'as-installed',
  packageLinkPhase({ customElementsManifest: manifest }) {
    const declarations = manifest.modules.flatMap((module) => module.declarations);
    const elementOf = (tag) => declarations.find(({ tagName }) => tagName === tag);
    manifest.modules = Object.entries(MODULES).map(([path, tags]) =>
      describeModule(path, tags.map(elementOf)),
    );
  },
};

export default {
  globs: ['src/element/{game-2048,appearance-element}.ts', 'src/extras/*/game-2048-*.ts'],
  outdir: 'dist',
  packagejson: false,
  plugins: [asInstalled, frameworkTypes('dist/esm/frameworks')],
};
