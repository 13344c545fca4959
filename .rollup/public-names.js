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
const FROM_LIT = [
  'updateComplete',
  'requestUpdate',
  'litHtmlVersions',
  'litElementVersions',
  'reactiveElementVersions',
];
/** Missing from the minifier's own list of the platform's names. */
const FROM_PLATFORM = ['handleEvent'];

const isOwnAndPublic = ({ name, valueDeclaration }) =>
  !name.startsWith('#') &&
  !valueDeclaration.getSourceFile().isDeclarationFile &&
  !(ts.getCombinedModifierFlags(valueDeclaration) & ts.ModifierFlags.Protected);

/** Any string in the source may be used to look up the property of that name. */
function stringsIn(node) {
  if (ts.isStringLiteral(node)) return [node.text];
  return node.getChildren().flatMap(stringsIn);
}

/** The property names that the minifier must keep, beyond those of the platform. */
export function publicNames() {
  const program = ts.createProgram(Object.keys(PUBLIC_TYPES), {
    module: ts.ModuleKind.NodeNext,
    types: [],
  });
  const checker = program.getTypeChecker();
  const properties = Object.entries(PUBLIC_TYPES).flatMap(([file, typeName]) => {
    const module = checker.getSymbolAtLocation(program.getSourceFile(file));
    return checker
      .getDeclaredTypeOfSymbol(checker.tryGetMemberInModuleExports(typeName, module))
      .getProperties();
  });
  const sources = program.getSourceFiles().filter((file) => !file.isDeclarationFile);
  return [
    ...properties.filter(isOwnAndPublic).map(({ name }) => name),
    ...sources.flatMap(stringsIn),
    ...EXTRA_DETAILS,
    ...PLACEHOLDERS,
    ...FROM_LIT,
    ...FROM_PLATFORM,
  ];
}
