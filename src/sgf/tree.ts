/**
 * A node's values by property name. Values are kept as they stand between the brackets, escapes and all,
 * because only the property's type says what a backslash or a colon means. See `values.ts`.
 */
export type Properties = Record<string, string[]>;

export interface SgfNode {
  readonly properties: Properties;
  /** The first child continues the main line; the others are variations. */
  children: SgfNode[];
  /** Where a parsed node begins in its file, counted from 1. */
  readonly line?: number;
}

export function mainLine(root: SgfNode): SgfNode[] {
  const nodes = [root];
  for (let [node] = root.children; node; [node] = node.children) nodes.push(node);
  return nodes;
}

/** Every node of the tree, parents before their children. */
export function allNodes(root: SgfNode): SgfNode[] {
  const nodes = [root];
  for (const node of nodes) for (const child of node.children) nodes.push(child);
  return nodes;
}

const LINE_WIDTH = 78;

/** The text of one game tree. Files joined end to end make a collection. */
export function formatTree(root: SgfNode): string {
  const pieces: string[] = [];
  let column = 0;
  const append = (piece: string, onNewLine = false): void => {
    if (column > 0 && (onNewLine || column + piece.length > LINE_WIDTH)) {
      pieces.push('\n');
      column = 0;
    }
    pieces.push(piece);
    column += piece.length;
  };

  const pending: (SgfNode | '(' | ')')[] = [')', root, '('];
  for (let next = pending.pop(); next; next = pending.pop()) {
    if (typeof next === 'string') {
      append(next, next === '(');
      continue;
    }
    const [first = '', ...others] = Object.entries(next.properties).flatMap(([name, values]) =>
      values.map((value, index) => `${index === 0 ? name : ''}[${value}]`),
    );
    append(`;${first}`, next === root.children[0] && root.children.length === 1);
    for (const other of others) append(other);
    if (next.children.length === 1) pending.push(next.children[0]);
    else for (const child of next.children.toReversed()) pending.push(')', child, '(');
  }
  return `${pieces.join('')}\n`;
}
