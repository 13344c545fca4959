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

const isOwnAndPublic = ({ name, valueDeclaration }) =>
  !name.startsWith('#') &&
  !valueDeclaration.getSourceFile().isDeclarationFile &&
  !(ts.getCombinedModifierFlags(valueDeclaration) & ts.ModifierFlags.Protected);

/** Any string in the source may be used to look up the property of that name. */
function stringsIn(node) {
  if (ts.isStringLiteral(node)) return [node.text];
  return node.getChildren().flatMap(stringsIn);
}

/** The platform's names. The minifier's own list lacks options such as `preventScroll`. */
const interfaceMembersIn = ({ statements }) =>
  statements
    .filter(ts.isInterfaceDeclaration)
    .flatMap(({ members }) => members.flatMap(({ name }) => name?.text ?? []));

/** The property names that the minifier must keep. */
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
  const libraries = program
    .getSourceFiles()
    .filter((file) => program.isSourceFileDefaultLibrary(file));
  const sources = program.getSourceFiles().filter((file) => !file.isDeclarationFile);
  return [
    ...properties.filter(isOwnAndPublic).map(({ name }) => name),
    ...sources.flatMap(stringsIn),
    ...EXTRA_DETAILS,
    ...PLACEHOLDERS,
    ...FROM_LIT,
    ...libraries.flatMap(interfaceMembersIn),
  ];
}
