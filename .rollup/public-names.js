import ts from 'typescript';

/** The types whose property names the outside sees: in the API, in events, or in a save. */
const PUBLIC_TYPES = {
  'src/element/game-2048.ts': 'Game2048',
  'src/element/events.ts': 'Game2048Detail',
  'src/element/strings.ts': 'Strings',
  'src/element/save.ts': 'Save',
};
const EXTRA_DETAILS = ['direction', 'delta'];
const PLACEHOLDERS = ['tile', 'tiles', 'row', 'column'];
const FROM_LIT = ['updateComplete', 'requestUpdate'];
/** Missing from the minifier's own list of the platform's names. */
const FROM_PLATFORM = ['handleEvent'];
const LIT_GLOBALS = ['litHtmlVersions', 'litElementVersions', 'reactiveElementVersions'];

/** The property names that the minifier must keep, beyond those of the platform. */
export function publicNames() {
  const program = ts.createProgram(Object.keys(PUBLIC_TYPES), {
    module: ts.ModuleKind.NodeNext,
    types: [],
  });
  const checker = program.getTypeChecker();
  const isOwnAndPublic = ({ valueDeclaration }) =>
    !valueDeclaration.getSourceFile().isDeclarationFile &&
    !(ts.getCombinedModifierFlags(valueDeclaration) & ts.ModifierFlags.Protected);

  const names = Object.entries(PUBLIC_TYPES).flatMap(([file, typeName]) => {
    const exports = checker.getExportsOfModule(
      checker.getSymbolAtLocation(program.getSourceFile(file)),
    );
    const type = checker.getDeclaredTypeOfSymbol(exports.find(({ name }) => name === typeName));
    return type
      .getProperties()
      .filter(isOwnAndPublic)
      .map(({ name }) => name);
  });
  return [
    ...names,
    ...EXTRA_DETAILS,
    ...PLACEHOLDERS,
    ...FROM_LIT,
    ...FROM_PLATFORM,
    ...LIT_GLOBALS,
  ].filter((name) => !name.startsWith('#'));
}
