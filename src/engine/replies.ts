import type { Size } from '../rules/point.ts';
import type { FastBoard } from './fast-board.ts';
import { Cell, CORNER_STEPS, Grid, other, SIDE_STEPS, type Side, type Vertex } from './grid.ts';
import { Ladders } from './ladder.ts';
import { adjacentEnemies, countLiberties, FOUND, libertiesAfter } from './liberties.ts';
import { vitalPoint } from './nakade.ts';
import { countSides } from './shape.ts';

/** Why a move answers the last one. */
export const enum Reply {
  Beside,
  Diagonal,
  /** Takes the stone just played. */
  Capture,
  /** Gets a chain out of atari by taking one of its attackers. */
  RescueByCapture,
  /** Gets a chain out of atari by running, where no ladder stops it. */
  RescueByRunning,
  /** Ataris the stone just played, from the side that it cannot run from. */
  Trap,
  /** Takes a chain from two liberties to more. */
  Breathe,
  /** Ataris a neighbour of a chain that has two liberties left. */
  CounterAttack,
  /** Takes the centre of an eye space that the last move closed or cleared. */
  VitalPoint,
  Kinds,
}

const SIDES = SIDE_STEPS;
const CORNERS = CORNER_STEPS;
const CAPACITY = 64;

/** Two liberties are touched at most this often by the chains that are worth the look. */
const FEW_CONTACTS = 6;

/** Lists the local answers to the last move. A vertex is listed once for each reason; some may be illegal. */
export class Replies {
  readonly vertices = new Int16Array(CAPACITY);
  readonly kinds = new Uint8Array(CAPACITY);
  count = 0;
  /** Where a chain that was just put in atari would run in vain. It is never listed. */
  private doomed: Vertex = Grid.None;
  private readonly ladders: Ladders;
  private readonly enemies = new Int16Array(Grid.Limit);

  constructor(size: Size) {
    this.ladders = new Ladders(size);
  }

  collect(board: FastBoard): void {
    const { cells, chains, lastMove, toPlay } = board;
    this.count = 0;
    this.doomed = Grid.None;
    if (lastMove === Grid.None || cells[lastMove] !== other(toPlay)) return;

    let answered: Vertex = Grid.None;
    for (let direction = 0; direction < 4; direction++) {
      const next = lastMove + SIDES[direction];
      if (cells[next] !== toPlay || chains[next] === answered || board.libertyContacts(next) > FEW_CONTACTS)
        continue;
      answered = chains[next];
      const liberty = board.lastLiberty(next);
      if (liberty !== Grid.None) this.rescue(board, next, liberty);
      else if (countLiberties(board, next, 3) === 2) this.strengthen(board, next, FOUND[0], FOUND[1]);
    }
    if (board.libertyContacts(lastMove) <= FEW_CONTACTS) this.attack(board, lastMove);

    for (let direction = 0; direction < 4; direction++) {
      const beside = lastMove + SIDES[direction];
      if (cells[beside] === Cell.Empty) {
        this.add(beside, Reply.Beside);
        this.findVitalPoint(board, beside, other(toPlay));
      }
      const diagonal = lastMove + CORNERS[direction];
      if (cells[diagonal] === Cell.Empty) this.add(diagonal, Reply.Diagonal);
    }
  }

  private rescue(board: FastBoard, stone: Vertex, liberty: Vertex): void {
    const { toPlay } = board;
    let runningCaptures = false;
    for (let index = adjacentEnemies(board, stone) - 1; index >= 0; index--) {
      const capture = board.lastLiberty(FOUND[index]);
      if (capture === liberty) runningCaptures = true;
      this.add(capture, Reply.RescueByCapture);
    }
    if (runningCaptures) return;
    if (this.ladders.isCaughtAfter(board, liberty, toPlay)) this.doomed = liberty;
    else this.add(liberty, Reply.RescueByRunning);
  }

  private strengthen(board: FastBoard, stone: Vertex, first: Vertex, second: Vertex): void {
    const { enemies } = this;
    if (libertiesAfter(board, first, board.toPlay, 3) === 3) this.add(first, Reply.Breathe);
    if (libertiesAfter(board, second, board.toPlay, 3) === 3) this.add(second, Reply.Breathe);
    const count = adjacentEnemies(board, stone);
    for (let index = 0; index < count; index++) enemies[index] = FOUND[index];
    for (let index = 0; index < count; index++) {
      const enemy = enemies[index];
      if (board.libertyContacts(enemy) > FEW_CONTACTS) continue;
      const capture = board.lastLiberty(enemy);
      if (capture !== Grid.None) this.add(capture, Reply.CounterAttack);
      else this.addTraps(board, enemy, Reply.CounterAttack);
    }
  }

  private attack(board: FastBoard, stone: Vertex): void {
    const capture = board.lastLiberty(stone);
    if (capture !== Grid.None) this.add(capture, Reply.Capture);
    else this.addTraps(board, stone, Reply.Trap);
  }

  /** The ataris on a chain of two liberties after which running would not give it three. */
  private addTraps(board: FastBoard, stone: Vertex, kind: Reply): void {
    if (countLiberties(board, stone, 3) !== 2) return;
    const first = FOUND[0];
    const second = FOUND[1];
    const owner: Side = board.cells[stone];
    // The liberty that the atari takes away is still counted here, hence four rather than three.
    if (libertiesAfter(board, second, owner, 4) < 4) this.add(first, kind);
    if (libertiesAfter(board, first, owner, 4) < 4) this.add(second, kind);
  }

  private findVitalPoint(board: FastBoard, start: Vertex, owner: Side): void {
    const shape = board.shapes[start];
    if (countSides(shape, other(owner)) > 0 || countSides(shape, Cell.Empty) === 0) return;
    this.add(vitalPoint(board, start, owner), Reply.VitalPoint);
  }

  private add(vertex: Vertex, kind: Reply): void {
    if (vertex === Grid.None || vertex === this.doomed || this.count === CAPACITY) return;
    this.vertices[this.count] = vertex;
    this.kinds[this.count++] = kind;
  }
}
