import { describe, expect, it } from 'vitest';
import { loadAnalysis } from '../../engine/search/load-analysis.ts';
import { Prover } from '../../engine/solver/prover.ts';
import { loadReferee } from '../../library/referee.ts';
import { courseText } from '../../messages/course.ts';
import english from '../../messages/en/course.json' with { type: 'json' };
import { Judge } from '../../puzzles/judge.ts';
import { rightLinesOf } from '../../puzzles/mining/proof.ts';
import { EFFORTS } from '../../puzzles/reading.ts';
import { chainAt, chainsOf, flood, libertiesOf, pointsWith } from '../../rules/board.ts';
import { count } from '../../rules/count.ts';
import { formatDiagram } from '../../rules/diagram.ts';
import { formatMove, neighbors } from '../../rules/point.ts';
import { history, legalPoints, play, withTurn } from '../../rules/position.ts';
import {
  answerAt,
  begin,
  choose,
  movesIn,
  pointsIn,
  puzzleOf,
  rightAnswers,
  withSolversAnswer,
} from './attempt.ts';
import { COURSE } from './course/index.ts';
import { endings, libertiesAt, lineOf, ofKind, TASKS } from './course.fixtures.ts';

const { examine } = await loadReferee();
const analysis = await loadAnalysis();
const prover = new Prover(analysis);

/** The closed space around a chain: what it reaches through empty points and chains that are short of liberties. */
function battleground(board, stone) {
  const own = chainAt(board, stone).points;
  const isInside = (point) =>
    own.includes(point) || !board.cells[point] || libertiesAt(board, point).length <= 3;
  const { points } = flood(board.size, stone, isInside);
  expect(points.filter((point) => !board.cells[point]).length).toBeLessThanOrEqual(6);
  return points.filter((point) => !own.includes(point));
}

/** Whether a walled-in stone can be captured, by trying every way of playing around it. */
function falls(start, stone) {
  const owner = start.board.cells[stone];
  const room = battleground(start.board, stone);
  const known = new Map();
  const read = (position, depth) => {
    if (position.board.cells[stone] !== owner) return true;
    if (depth === 0) return false;
    const key = `${formatDiagram(position.board)} ${depth}`;
    if (!known.has(key)) {
      const defends = position.toPlay === owner;
      const moves = [...room, ...(defends ? ['pass'] : [])];
      const next = moves.map((move) => play(position, move)).filter(({ ok }) => ok);
      known.set(
        key,
        next[defends ? 'every' : 'some'](({ value }) => read(value, depth - 1)),
      );
    }
    return known.get(key);
  };
  return read(start, 20);
}

/** Whether a line that ends in `end` has reached the task's goal. */
function reached(task, end) {
  const start = begin(task).position;
  const { board } = end;
  const marked = pointsIn(board.size, task.marked);
  const taken = (color) => end.prisoners[color] - start.prisoners[color];
  const isThere = (stone) => history(end).every((at) => at.board.cells[stone] === start.board.cells[stone]);
  switch (task.goal) {
    case 'connect':
      return marked.every((stone) => chainAt(board, marked[0]).points.includes(stone));
    case 'capture':
      return taken('black') > taken('white');
    case 'atari':
      return libertiesAt(board, marked[0]).length === 1;
    case 'save':
      return (
        taken('white') === 0 &&
        chainsOf(board, 'black').every((chain) => libertiesOf(board, chain).length > 1)
      );
    case 'live':
      return marked.every((stone) => isThere(stone) && !falls(end, stone));
    case 'kill':
      return !isThere(marked[0]) || falls(end, marked[0]);
    case 'catch':
      return !isThere(marked[0]) || prover.doomOf(end, marked[0]) !== null;
    case 'escape':
      return isThere(marked[0]) && libertiesAt(board, marked[0]).length >= 3;
    case 'cut':
      return !libertiesAt(board, marked[0]).some((point) => libertiesAt(board, marked[1]).includes(point));
    case 'sound': {
      const effort = { work: 160 };
      const [played, usual, corner] = [end.last.move, analysis.appraise(start, effort).best, 0].map(
        (move) => analysis.appraiseAfter(start, move, effort).margin,
      );
      return usual - played < (usual - corner) / 4;
    }
    case 'best': {
      const margin = (move) => analysis.appraiseAfter(start, move, { work: 300 }).margin;
      const { move } = history(end)[start.moveNumber + 1].last;
      // Area scores come in steps of two, so a worse move is one that looks over a point worse.
      const least = margin(move) - 1;
      const [best] = movesIn(board.size, task.solutions[0]);
      return [best, ...legalPoints(start)].every((other) => other === move || margin(other) < least);
    }
    case 'finish': {
      const { neutral, margin } = count(end, []);
      const [best] = movesIn(board.size, task.solutions[0]);
      return (
        neutral.length === 0 && margin >= count(play(start, best).value, []).margin && taken('white') === 0
      );
    }
  }
}

describe('the course', () => {
  it('has at least 40 tasks, each set in a sentence or two on a board where every chain has a liberty', () => {
    expect(TASKS.length).toBeGreaterThanOrEqual(40);
    for (const [name, task] of TASKS) {
      expect(courseText(`${task.id}.say`).match(/[.?!]( |$)/g).length, name).toBeLessThanOrEqual(2);
      const { board, toPlay } = begin(task).position;
      expect(toPlay, name).toBe('black');
      for (const stone of [...pointsWith(board, 'black'), ...pointsWith(board, 'white')])
        expect(libertiesAt(board, stone), name).not.toEqual([]);
    }
  });

  it('says each of its messages, and gives no two tasks one id', () => {
    const ids = TASKS.map(([, { id }]) => id);
    expect(new Set(ids).size).toBe(ids.length);
    const said = TASKS.flatMap(([, { id, kind, wrong }]) => [
      `${id}.say`,
      `${id}.done`,
      ...(kind === 'play' ? Object.values(wrong) : [wrong]),
    ]);
    const titles = COURSE.map(({ id }) => `${id}.title`);
    expect(new Set([...titles, ...said])).toEqual(new Set(Object.keys(english)));
  });

  it('leads to Capture Go after capturing, to a first game after the rules, and to the larger boards', () => {
    expect(COURSE.filter(({ game }) => game).map(({ id, game }) => [id, game])).toEqual([
      ['capturing', 'capture-go'],
      ['counting', 'first-game'],
      ['board-13', 'board-13'],
      ['board-19', 'board-19'],
    ]);
  });
});

describe.each(ofKind('play'))('playing %s', (_, task) => {
  const ends = endings(begin(task));

  it('is solved by its solutions and nothing else, and they reach the goal', () => {
    const solved = ends.filter(({ state }) => state === 'solved');
    const lines = task.solutions.map((line, place) => (task.proofs ? `${line} ${task.proofs[place]}` : line));
    expect(solved.map(lineOf).sort()).toEqual(lines.sort());
    if (task.goal === 'place') return;
    for (const end of solved) expect(reached(task, end.position), lineOf(end)).toBe(true);
    // A proof picks White's answers, so life and death is also read out without it.
    if (task.goal === 'kill') {
      const [move] = movesIn(solved[0].position.board.size, task.solutions[0]);
      expect(reached(task, play(begin(task).position, move).value)).toBe(true);
    }
  });

  if (task.goal === 'catch') {
    it('has no other first move that the solver can prove', () => {
      const { position } = begin(task);
      const catching = legalPoints(position).filter((point) => reached(task, play(position, point).value));
      expect(new Set(catching)).toEqual(new Set(rightAnswers(begin(task))));
    });
  }

  it('refutes every other legal move on the board, and has no refutation to spare', () => {
    const failed = ends.filter(({ state }) => state === 'failed');
    expect(new Set(failed.map(({ verdict }) => verdict))).toEqual(new Set(Object.values(task.wrong)));
    for (const end of failed) {
      const isAnswered = end.position.last.color === 'white';
      if (isAnswered || task.goal === 'capture') {
        expect(reached(task, end.position), `${lineOf(end)}\n${formatDiagram(end.position.board)}`).toBe(
          false,
        );
      }
      if (!isAnswered) expect(end.scenes[0].marks.bad).toEqual([end.answers.at(-1)]);
    }
  });
});

describe.each(ofKind('solve'))('solving %s', (_, task) => {
  const puzzle = puzzleOf(task);
  const start = begin(task);
  const judge = new Judge(puzzle);

  it('lists its right first moves, needs one of them, and can be finished after each', () => {
    const { size } = puzzle.board;
    const names = judge.rightMoves(start.position).map((point) => formatMove(size, point));
    expect(names.sort()).toEqual(task.solutions.split(' ').sort());
    expect(rightLinesOf(puzzle, EFFORTS.playing, Infinity)).not.toBeNull();
    const passed = answerAt(start, 'pass');
    const ended = withSolversAnswer(passed, task, judge.answer(passed.position));
    expect(ended).toMatchObject({ state: 'failed', verdict: task.wrong });
  });
});

describe.each(ofKind('find'))('finding %s', (_, task) => {
  const start = begin(task);
  const { position } = start;
  const { board } = position;
  const answer = pointsIn(board.size, task.answer);
  const empty = pointsWith(board, null);
  const isClosedTo = (color, point) => !play(withTurn(position, color), point).ok;
  const isSurrounded = (point) => neighbors(board.size, point).every((next) => board.cells[next] === 'black');
  const truth = {
    liberty: () => libertiesAt(board, pointsIn(board.size, task.marked)[0]),
    forbidden: () => empty.filter((point) => isClosedTo('black', point)),
    eye: () => empty.filter((point) => isClosedTo('white', point)),
    'false-eye': () => empty.filter((point) => isSurrounded(point) && !isClosedTo('white', point)),
    dead: () => examine(position).dead,
  };

  it('agrees with the rules, and is solved by the last of its points', () => {
    expect(new Set(answer)).toEqual(new Set(truth[task.seek]()));
    expect(answer.reduce(answerAt, start).state).toBe('solved');
    if (answer.length > 1) expect(answerAt(start, answer[0]).state).toBe('going');
  });
});

describe.each(ofKind('ask'))('asking %s', (_, task) => {
  const start = begin(task);
  const { board } = start.position;
  const { tallies, winner } = count(start.position, []);

  it('agrees with the rules, and numbers the points to count', () => {
    const liberties = () => libertiesAt(board, pointsIn(board.size, task.marked)[0]).length;
    const [answer, numbered] = {
      liberties: () => [liberties(), liberties()],
      score: () => [tallies.black.total, tallies.black.total],
      winner: () => [winner, tallies.white.total - task.komi],
    }[task.about]();
    expect(task.answer).toBe(answer);
    expect(task.options).toContain(task.answer);
    for (const option of task.options) {
      const { state, scenes } = choose(start, task, option);
      expect(state).toBe(option === task.answer ? 'solved' : 'failed');
      expect(Object.keys(scenes[0].labels)).toHaveLength(numbered);
    }
  });
});

it('lets the learner go on after a move that the rules refuse', () => {
  const task = COURSE.find(({ id }) => id === 'forbidden').tasks[2];
  const start = begin(task);
  const [suicide, capture] = movesIn(start.position.board.size, 'E1 A5');
  const refused = answerAt(start, suicide);
  expect(refused).toMatchObject({ state: 'going', refusal: 'suicide' });
  expect(answerAt(refused, capture)).toMatchObject({ state: 'solved' });
});
