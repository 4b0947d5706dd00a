// A learner's way through one task, as pure functions: an answer goes in, and what to show comes out.
import { chainAt, libertiesOf } from '../../rules/board.ts';
import type { Color } from '../../rules/color.ts';
import { count } from '../../rules/count.ts';
import { parseDiagram } from '../../rules/diagram.ts';
import {
  allPoints,
  type Move,
  type Point,
  parseMove,
  pointsAmong,
  type Size,
  sortPoints,
} from '../../rules/point.ts';
import {
  history,
  type Illegal,
  type Position,
  play,
  startPosition,
  termsFor,
  withTurn,
} from '../../rules/position.ts';
import { unwrap } from '../../rules/result.ts';
import type { Scene } from '../board/scene.ts';
import type { AskTask, FindTask, Option, PlayTask, Task, Verdict } from './task.ts';

export interface Attempt {
  readonly task: Task;
  /** `going` until the task is `solved` or `failed`. */
  readonly state: 'going' | 'solved' | 'failed';
  readonly position: Position;
  /** The moves so far of a play task, or the points so far of a find task. */
  readonly answers: readonly Move[];
  /** What the last answer led to, to be shown one after another. The last one stays. */
  readonly scenes: readonly Scene[];
  /** The message for a wrong or a right answer. */
  readonly verdict?: Verdict;
  /** Why the last move or tap was refused. It is no answer, so the attempt goes on. */
  readonly refusal?: Illegal;
}

const ANY = '*';

export function begin(task: Task): Attempt {
  const board = parseDiagram(task.board);
  const before = movesIn(board.size, task.before);
  const terms = termsFor(board.size, { komi: task.komi ?? 0 });
  const start = startPosition(terms, board, before.length % 2 === 0 ? 'black' : 'white');
  const position = before.reduce((at, move) => unwrap(play(at, move)), start);
  return {
    task,
    state: 'going',
    position,
    answers: [],
    scenes: history(position).map((at) => ringed(task, at)),
  };
}

/** Plays a move or taps a point. In a task that asks a question, the board takes no answers. */
export function answerAt(attempt: Attempt, move: Move): Attempt {
  const { task, state } = attempt;
  if (state !== 'going' || task.kind === 'ask') return attempt;
  if (task.kind === 'play') return played(attempt, task, move);
  return move === 'pass' ? attempt : tapped({ ...attempt, refusal: undefined }, task, move);
}

export function choose(attempt: Attempt, task: AskTask, option: Option): Attempt {
  const scenes = [working(task, attempt.position)];
  return option === task.answer
    ? { ...attempt, scenes, state: 'solved', verdict: `${task.id}.done` }
    : { ...attempt, scenes, state: 'failed', verdict: task.wrong };
}

/** The moves or points that would be right now. */
export function rightAnswers({ task, position, answers }: Attempt): Move[] {
  const { size } = position.board;
  if (task.kind === 'play') return task.solutions.flatMap((line) => restOf(size, line, answers)?.[0] ?? []);
  return task.kind === 'find' ? pointsIn(size, task.answer) : [];
}

export function offersPass(task: Task): boolean {
  return (
    task.kind === 'play' &&
    [...task.solutions, ...Object.keys(task.wrong)].some((line) => line.startsWith('pass'))
  );
}

/** The moves that a line names. A line is written by us, so one that names no move throws. */
export function movesIn(size: Size, line = ''): Move[] {
  return (line.match(/\S+/g) ?? []).map((name) => {
    const move = parseMove(size, name);
    if (move === null) throw new Error(`"${name}" is no move`);
    return move;
  });
}

export function pointsIn(size: Size, names?: string): Point[] {
  return pointsAmong(movesIn(size, names));
}

/** What is left of a line that begins with these moves, if it does. */
function restOf(size: Size, line: string, moves: readonly Move[]): Move[] | null {
  const names = line.split(' ');
  const fits = moves.every(
    (made, turn) => names[turn] === ANY || parseMove(size, names[turn] ?? '') === made,
  );
  return fits ? movesIn(size, names.slice(moves.length).join(' ')) : null;
}

function refused(attempt: Attempt, refusal: Illegal): Attempt {
  return { ...attempt, scenes: attempt.scenes.slice(-1), refusal };
}

function played(attempt: Attempt, task: PlayTask, move: Move): Attempt {
  const { size } = attempt.position.board;
  const next = play(attempt.position, move);
  if (!next.ok) return refused(attempt, next.error);
  const answers = [...attempt.answers, move];
  const continued = (moves: readonly Move[]): Omit<Attempt, 'state'> => {
    const positions = [next.value];
    for (const later of moves) positions.push(unwrap(play(positions[positions.length - 1], later)));
    const scenes = positions.map((at) => ringed(task, at));
    return { task, position: positions[moves.length], answers: [...answers, ...moves], scenes };
  };

  const rests = task.solutions.map((line) => restOf(size, line, answers));
  const solution = rests.find((rest) => rest !== null);
  if (solution?.length) return { ...continued([solution[0]]), state: 'going' };
  if (solution) {
    const solved = continued(movesIn(size, task.proofs?.[rests.indexOf(solution)]));
    const scenes = task.goal === 'finish' ? [...solved.scenes, counted(solved.position, [])] : solved.scenes;
    return { ...solved, scenes, state: 'solved', verdict: `${task.id}.done` };
  }
  for (const [line, verdict] of Object.entries(task.wrong)) {
    const refutation = restOf(size, line, answers);
    if (!refutation) continue;
    const failed = continued(refutation);
    const shown: Scene = {
      ...failed.scenes[0],
      marks: { bad: pointsAmong([move]), good: pointsAmong(rightAnswers(attempt)) },
    };
    return { ...failed, scenes: refutation.length > 0 ? failed.scenes : [shown], state: 'failed', verdict };
  }
  throw new Error(`No refutation fits a wrong move in ${task.id}`);
}

function tapped(attempt: Attempt, task: FindTask, point: Point): Attempt {
  const { position } = attempt;
  const { board } = position;
  const wanted = pointsIn(board.size, task.answer);
  if (board.cells[point] && task.seek !== 'dead') return refused(attempt, 'occupied');
  if (!wanted.includes(point)) {
    return { ...attempt, state: 'failed', verdict: task.wrong, scenes: refuteTap(task, position, point) };
  }
  const found = new Set([
    ...pointsAmong(attempt.answers),
    ...(board.cells[point] ? chainAt(board, point).points : [point]),
  ]);
  const answers = sortPoints(found);
  const start = ringed(task, position);
  const scene = { ...start, marks: { ...start.marks, good: answers } };
  if (answers.length < wanted.length) return { ...attempt, answers, scenes: [scene] };
  const proof =
    task.seek === 'dead' || task.seek === 'false-eye' ? refuteTap(task, position, null).slice(-1) : [];
  return { ...attempt, answers, state: 'solved', verdict: `${task.id}.done`, scenes: [scene, ...proof] };
}

/** Shows by the rules why a point is not the one. */
function refuteTap(task: FindTask, position: Position, point: Point | null): Scene[] {
  const wanted = pointsIn(position.board.size, task.answer);
  const start = ringed(task, position);
  const crossed: Scene = { ...start, marks: { ...start.marks, bad: point === null ? [] : [point] } };
  const withStone = (color: Color, at: Point | null): Scene[] => {
    const next = at === null ? null : play(withTurn(position, color), at);
    if (at === null || !next?.ok) return [];
    const { board, last } = next.value;
    return [{ board, last, marks: { open: libertiesOf(board, chainAt(board, at)) } }];
  };
  switch (task.seek) {
    case 'liberty':
      return [{ ...crossed, marks: { ...crossed.marks, good: wanted } }];
    case 'forbidden':
      return [crossed, ...withStone('black', point)];
    case 'eye':
      return [crossed, ...withStone('white', point)];
    case 'false-eye':
      return [crossed, ...withStone('white', wanted[0])];
    case 'dead':
      return [crossed, counted(position, wanted)];
  }
}

/** The board with the points numbered that the question is about. */
function working(task: AskTask, position: Position): Scene {
  const { board } = position;
  const { territory } = count(position, []);
  const owner = task.about === 'score' ? 'black' : 'white';
  const points =
    task.about === 'liberties'
      ? sortPoints(libertiesOf(board, chainAt(board, pointsIn(board.size, task.marked)[0])))
      : allPoints(board.size).filter((point) => (territory[point] ?? board.cells[point]) === owner);
  return { board, labels: Object.fromEntries(points.map((point, place) => [point, String(place + 1)])) };
}

function counted(position: Position, dead: readonly Point[]): Scene {
  return { board: position.board, dead, territory: count(position, dead).territory };
}

/** The board with a ring on each marked chain that is still there. */
function ringed(task: Task, position: Position): Scene {
  const { board, last } = position;
  const [start] = history(position);
  const focus = pointsIn(board.size, task.marked)
    .filter((stone) => history(position).every((at) => at.board.cells[stone] === start.board.cells[stone]))
    .flatMap((stone) => chainAt(board, stone).points);
  return { board, last, marks: { focus: [...new Set(focus)] } };
}
