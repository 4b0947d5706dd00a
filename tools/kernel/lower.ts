// Rewrites TypeScript as AssemblyScript, so that the playout code is written once and compiled twice.
//
// The code must keep to what the two languages share. Every `number` is a 32-bit integer, and `/` rounds
// toward zero. Typed arrays have no length and no method but `fill`. There are no closures, no spreads and no
// `for ... of`, and destructuring is only of a plain name or `this`. A slip is a compile error, or else shows
// in the test that holds the kernel to the JavaScript.
import ts from 'typescript';

const { SyntaxKind } = ts;

const ENTRY_TYPES: Readonly<Record<string, string>> = {
  Uint8Array: 'u8',
  Int16Array: 'i16',
  Int32Array: 'i32',
};

/** One text with what `file` exports and all that this uses, in an order fit to run, less the names in `given`. */
export function lower(file: string, given: ReadonlySet<string>): string {
  const program = ts.createProgram([file], {
    target: ts.ScriptTarget.ES2023,
    module: ts.ModuleKind.NodeNext,
    lib: ['lib.es2023.d.ts'],
    types: [],
    allowImportingTsExtensions: true,
  });
  const lowering = new Lowering(program.getTypeChecker(), given);
  for (const statement of program.getSourceFile(file)?.statements ?? []) {
    if (ts.isClassDeclaration(statement)) lowering.include(statement);
  }
  return lowering.output.join('\n\n');
}

class Lowering {
  readonly output: string[] = [];
  private readonly checker: ts.TypeChecker;
  private readonly given: ReadonlySet<string>;
  private readonly names = new Map<ts.Node, string>();

  constructor(checker: ts.TypeChecker, given: ReadonlySet<string>) {
    this.checker = checker;
    this.given = given;
  }

  /** Adds a top-level declaration after those that it uses, and returns its name, which is made unique. */
  include(declaration: ts.Declaration): string {
    let name = this.names.get(declaration);
    if (name !== undefined) return name;
    name = ts.getNameOfDeclaration(declaration)?.getText() ?? '';
    if (this.given.has(name)) return name;
    while ([...this.names.values()].includes(name)) name += '_';
    this.names.set(declaration, name);
    const text = this.rewrite(declaration);
    this.output.push(ts.isVariableDeclaration(declaration) ? `const ${text};` : text);
    return name;
  }

  private rewrite(node: ts.Node): string {
    if (node.kind === SyntaxKind.ExportKeyword) return '';
    if (node.kind === SyntaxKind.NumberKeyword) return 'i32';
    if (node.kind === SyntaxKind.BooleanKeyword) return 'bool';
    if (ts.isThisTypeNode(node)) return ts.findAncestor(node, ts.isClassDeclaration)?.name?.text ?? '';
    if (ts.isIdentifier(node)) return this.identifier(node);
    if (ts.isVariableDeclaration(node)) return this.variable(node);
    if (ts.isPropertyDeclaration(node)) return this.field(node);
    if (ts.isBinaryExpression(node)) return this.arithmetic(node);
    if (ts.isCallExpression(node)) return this.call(node);
    if (ts.isNewExpression(node)) return this.construction(node);
    return this.rewriteChildren(node);
  }

  private rewriteChildren(node: ts.Node): string {
    const { text } = node.getSourceFile();
    let result = '';
    let copied = node.getStart();
    node.forEachChild((child) => {
      result += text.slice(copied, child.getStart()) + this.rewrite(child);
      copied = child.end;
    });
    return result + text.slice(copied, node.end);
  }

  private identifier(node: ts.Identifier): string {
    const found = this.checker.getSymbolAtLocation(node);
    const symbol = found && found.flags & ts.SymbolFlags.Alias ? this.checker.getAliasedSymbol(found) : found;
    const declaration = symbol?.declarations?.[0];
    return declaration && isTopLevel(declaration) ? this.include(declaration) : node.text;
  }

  /** The type is left to be inferred, and `{ a, b } = c` becomes `a = c.a, b = c.b`. */
  private variable(node: ts.VariableDeclaration): string {
    if (!node.initializer) return this.rewriteChildren(node);
    const value = this.rewrite(node.initializer);
    if (ts.isIdentifier(node.name)) return `${this.rewrite(node.name)} = ${value}`;
    const fields = node.name.elements.map((element) => element.getText());
    return fields.map((field) => `${field} = ${value}.${field}`).join(', ');
  }

  /** A field needs its type written out. Where the source leaves it to the initial value, that tells. */
  private field(node: ts.PropertyDeclaration): string {
    const { type, initializer, name } = node;
    if (type || !initializer) return this.rewriteChildren(node);
    const inferred = ts.isNewExpression(initializer) ? this.rewrite(initializer.expression) : 'i32';
    return `${name.getText()}: ${inferred} = ${this.rewrite(initializer)};`;
  }

  private arithmetic(node: ts.BinaryExpression): string {
    const { left, operatorToken, right } = node;
    if (operatorToken.kind === SyntaxKind.BarToken && right.getText() === '0')
      return `i32(${this.rewrite(left)})`;
    const mayDivideByZero = operatorToken.kind === SyntaxKind.SlashToken && !ts.isNumericLiteral(right);
    return mayDivideByZero
      ? `divide(${this.rewrite(left)}, ${this.rewrite(right)})`
      : this.rewriteChildren(node);
  }

  private construction(node: ts.NewExpression): string {
    const entry = ENTRY_TYPES[node.expression.getText()];
    if (!entry || !node.arguments) return this.rewriteChildren(node);
    return `new Entries<${entry}>(${this.rewrite(node.arguments[0])})`;
  }

  /** A table such as `Int32Array.of(1, 2)` gets a fixed address. */
  private call(node: ts.CallExpression): string {
    const [array, method] = node.expression.getText().split('.');
    if (method !== 'of') return this.rewriteChildren(node);
    const entries = node.arguments.map((entry) => this.rewrite(entry)).join(', ');
    return `changetype<${array}>(memory.data<${ENTRY_TYPES[array]}>([${entries}]))`;
  }
}

function isTopLevel(declaration: ts.Declaration): boolean {
  const statement = ts.isVariableDeclaration(declaration) ? declaration.parent.parent : declaration;
  return ts.isSourceFile(statement.parent) && !statement.parent.isDeclarationFile;
}
