import { batch, type Signal, signal } from '@preact/signals';
import { isMove } from '../../coach/review/line.ts';
import { type Board, type Cell, withCells } from '../../rules/board.ts';
import { type Color, initial } from '../../rules/color.ts';
import { allPoints, type Move, type Point } from '../../rules/point.ts';
import { type Illegal, type Position, play, type Terms } from '../../rules/position.ts';
import { unwrap } from '../../rules/result.ts';
import type { SgfError } from '../../sgf/problem.ts';
import { applyNode, startOf } from '../../sgf/replay.ts';
import type { SgfNode } from '../../sgf/tree.ts';
import { decodeText, encodeMove, encodeText } from '../../sgf/values.ts';

/** A node of the record, and where the game stands after it. */
export interface Step {
  readonly node: SgfNode;
  readonly position: Position;
  /** The moves made since the root. */
  readonly moves: number;
  readonly parent: Step | null;
}

/** One of the ways in which a record goes on. */
export interface Branch {
  readonly node: SgfNode;
  readonly letter: string;
  /** Undefined if it begins with no move that can be played. */
  readonly move: Move | undefined;
}

const LETTERS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];

const SETUP: readonly (readonly [string, Cell])[] = [
  ['AB', 'black'],
  ['AW', 'white'],
  ['AE', null],
];

/** A walk through a record's tree, which it edits in place. The game's own moves cannot be changed. */
export class Explorer {
  /** It is a new object after every edit, too. */
  readonly step: Signal<Step>;
  /** Why the last thing that was tried did not happen. */
  readonly trouble = signal<Illegal | SgfError | null>(null);
  /** Counts the edits. */
  readonly edits = signal(0);
  private readonly terms: Terms;
  private readonly game: ReadonlySet<SgfNode>;
  /** The child that was last visited, so that going back and forth stays in one variation. */
  private readonly lastVisited = new WeakMap<SgfNode, SgfNode>();
  private readonly ownSetups = new WeakSet<SgfNode>();

  /** `game` is the nodes of the game itself, from a root that `readGame` has accepted. */
  constructor(game: readonly SgfNode[], terms: Terms) {
    const [root] = game;
    this.terms = terms;
    this.game = new Set(game);
    this.step = signal(this.stepTo(root, null));
    if (root.children.length === 0 && !isMove(root)) this.ownSetups.add(root);
  }

  /** Whether the board shows the game itself, and not a variation. */
  get isInGame(): boolean {
    return this.game.has(this.step.value.node);
  }

  get comment(): string {
    return (this.step.value.node.properties.C ?? []).map(decodeText).join('\n');
  }

  /** As many as there are letters. `switchVariation` reaches any more. */
  get branches(): Branch[] {
    const { position, node } = this.step.value;
    return node.children.slice(0, LETTERS.length).map((child, place) => {
      const next = isMove(child) ? applyNode(position, child) : null;
      return { node: child, letter: LETTERS[place], move: next?.ok ? next.value.last?.move : undefined };
    });
  }

  back(steps = 1): void {
    let at = this.step.value;
    for (let left = steps; left > 0 && at.parent; left--) at = at.parent;
    this.show(at);
  }

  forward(steps = 1): void {
    this.descend((node, depth) =>
      depth < steps ? (this.lastVisited.get(node) ?? node.children[0]) : undefined,
    );
  }

  enter(child: SgfNode): void {
    this.descend((_, depth) => (depth === 0 ? child : undefined));
  }

  /** To the last node of the game at which just so many moves have been made. */
  toMove(moves: number): void {
    batch(() => {
      this.backToGame();
      while (this.step.value.moves > moves && this.step.value.parent) this.back();
      let made = this.step.value.moves;
      this.descend(({ children: [next] }) =>
        this.game.has(next) && (!isMove(next) || made++ < moves) ? next : undefined,
      );
    });
  }

  backToGame(): void {
    let at = this.step.value;
    while (at.parent && !this.game.has(at.node)) at = at.parent;
    this.lastVisited.delete(at.node);
    this.show(at);
  }

  /** To the next or the previous branch of the latest fork. */
  switchVariation(way: 1 | -1): void {
    let at = this.step.value;
    while (at.parent && at.parent.node.children.length < 2) at = at.parent;
    const { parent, node } = at;
    if (!parent) return;
    const playable = parent.node.children.filter((child) => applyNode(parent.position, child).ok);
    const next = playable[(playable.indexOf(node) + way + playable.length) % playable.length];
    this.lastVisited.set(parent.node, next);
    this.show(this.stepTo(next, parent));
  }

  /** Follows the move if the record has it, and otherwise adds it as a variation. */
  play(move: Move): void {
    const { node, position } = this.step.value;
    const [name, value] = [initial(position.toPlay), encodeMove(this.terms.size, move)];
    const known = node.children.find(({ properties }) => properties[name]?.[0] === value);
    const played = play(position, move);
    if (known) this.enter(known);
    else if (played.ok) this.add({ properties: { [name]: [value] }, children: [] });
    else this.trouble.value = played.error;
  }

  /** Puts a stone on a point or clears it, with no regard to turns or captures. */
  setUp(point: Point, cell: Cell): void {
    const { board, toPlay } = this.step.value.position;
    this.arrange(withCells(board, [point], cell), toPlay);
  }

  /** A run of changes to the stones or the turn makes one variation. */
  arrange(board: Board, toPlay: Color): void {
    batch(() => {
      const here = this.step.value.node;
      if (!this.ownSetups.has(here) || here.children.length > 0) {
        const setup: SgfNode = { properties: {}, children: [] };
        this.ownSetups.add(setup);
        this.add(setup);
      }
      const { node, parent } = this.step.value;
      const before = (parent?.position ?? startOf(this.terms)).board;
      const changed = allPoints(board.size).filter((point) => board.cells[point] !== before.cells[point]);
      for (const [name, cell] of SETUP) {
        const points = changed.filter((point) => board.cells[point] === cell);
        if (points.length > 0) node.properties[name] = points.map((point) => encodeMove(board.size, point));
        else delete node.properties[name];
      }
      node.properties.PL = [initial(toPlay)];
      this.edited(this.stepTo(node, parent));
    });
  }

  setComment(text: string): void {
    const step = this.step.value;
    if (text.trim() === '') delete step.node.properties.C;
    else step.node.properties.C = [encodeText(text)];
    this.edited({ ...step });
  }

  /** Removes the node on the board and all that follows it, unless it is part of the game. */
  remove(): void {
    const { node, parent } = this.step.value;
    if (!parent || this.isInGame) return;
    parent.node.children = parent.node.children.filter((child) => child !== node);
    this.lastVisited.delete(parent.node);
    this.edited(parent);
  }

  private add(child: SgfNode): void {
    const parent = this.step.value;
    parent.node.children.push(child);
    this.lastVisited.set(parent.node, child);
    this.edited(this.stepTo(child, parent));
  }

  private edited(step: Step): void {
    batch(() => {
      this.show(step);
      this.edits.value++;
    });
  }

  private show(step: Step, trouble: SgfError | null = null): void {
    batch(() => {
      this.step.value = step;
      this.trouble.value = trouble;
    });
  }

  /** Goes on for as long as `choose` names a child. The reader checks only the main line, so one may be faulty. */
  private descend(choose: (node: SgfNode, depth: number) => SgfNode | undefined): void {
    let at = this.step.value;
    for (let depth = 0, child = choose(at.node, 0); child; child = choose(at.node, ++depth)) {
      const next = applyNode(at.position, child);
      if (!next.ok) {
        this.show(at, next.error);
        return;
      }
      this.lastVisited.set(at.node, child);
      at = stepOf(child, next.value, at);
    }
    this.show(at);
  }

  private stepTo(node: SgfNode, parent: Step | null): Step {
    return stepOf(node, unwrap(applyNode(parent?.position ?? startOf(this.terms), node)), parent);
  }
}

function stepOf(node: SgfNode, position: Position, parent: Step | null): Step {
  return { node, position, parent, moves: (parent?.moves ?? 0) + Number(isMove(node)) };
}
