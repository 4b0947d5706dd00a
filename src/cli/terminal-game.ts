import type { Host } from '../host/host.ts';
import { examine } from '../referee/examine.ts';
import { chainsOf, libertiesOf } from '../rules/board.ts';
import { count, formatMargin } from '../rules/count.ts';
import { discsInPlay } from '../rules/frisbee.ts';
import { formatMove, parseMove, parsePoint } from '../rules/point.ts';
import type { Position } from '../rules/position.ts';
import { positionOf } from '../rules/record.ts';
import { ok, type Result, refuse } from '../rules/result.ts';
import type { Action, Refusal } from '../table/commands.ts';
import type { Outcome } from '../table/outcome.ts';
import type { CountingView, TableView } from '../table/view.ts';
import { describeCount, describeOutcome, listPoints, NAMES } from './count-report.ts';
import { drawPosition } from './terminal-board.ts';
import { describeDiscs, describeOdds, describeThrow, discsJustPutAway } from './terminal-throws.ts';

export interface Terminal {
  readonly inColor: boolean;
  say(text: string): void;
  /** The next line typed, or null once there will be no more. */
  ask(prompt: string): Promise<string | null>;
}

const HELP_IN_PLAY =
  'Type a point such as B2, or pass, undo, resign or quit. Pass when nothing is left to gain.';
const HELP_IN_COUNT = 'Type done to accept the count, or play to go on with the game.';

const REFUSALS: Partial<Record<Refusal, string>> = {
  occupied: 'There is a stone there already. Choose an empty point.',
  suicide: 'Your stone would have no liberties there (suicide). Choose another point.',
  ko: 'You may not take that stone back at once (ko). Play somewhere else first.',
  repetition: 'That would repeat an earlier position. Play somewhere else first.',
  'hopeless-aim': 'No disc thrown there could stay on the board. Aim somewhere else.',
  'nothing-to-undo': 'You have no move to take back.',
  'must-place': 'Place your handicap stones first.',
};

/** Lets a person play Black at this table until the game ends or they leave. */
export async function playInTerminal(host: Host, terminal: Terminal): Promise<void> {
  const { setup, record } = host.view('black');
  const { terms, players } = setup;
  terminal.say(
    `You are Black${terminal.inColor ? '' : ' (X)'}, against ${players.white.name}. White gets ${terms.komi} points (komi).`,
  );
  terminal.say(HELP_IN_PLAY);
  if (terms.frisbee) terminal.say(describeDiscs(positionOf(record)));
  for (;;) {
    const view = await personsTurn(host);
    const { phase } = view;
    const position = positionOf(view.record);
    if (phase.kind === 'over') return terminal.say(`\n${describeEnd(position, phase.outcome)}`);
    const scene =
      phase.kind === 'counting'
        ? describeCounting(position, phase)
        : describePlay(position, view, terminal.inColor);
    terminal.say(`\n${scene}`);
    if (!(await takeAction(host, view, terminal))) return terminal.say('\nYou left the game.');
  }
}

/** Waits for the bot and the referee. */
async function personsTurn(host: Host): Promise<TableView> {
  for (;;) {
    if (host.trouble) throw host.trouble.cause;
    const view = host.view('black');
    const { phase, record } = view;
    const isToPlay = (phase.kind === 'playing' || phase.kind === 'placing') && record.toPlay === 'black';
    if (isToPlay || phase.kind === 'over' || (phase.kind === 'counting' && phase.accepted.white)) return view;
    await new Promise<void>((resume) => {
      const stopListening = host.subscribe(() => {
        stopListening();
        resume();
      });
    });
  }
}

/** Asks until the table takes a command. False if the person leaves instead. */
async function takeAction(host: Host, view: TableView, terminal: Terminal): Promise<boolean> {
  for (;;) {
    const typed = (await terminal.ask('> '))?.trim().toLowerCase() ?? 'quit';
    if (typed === 'quit' || typed === 'exit') return false;
    const odds = oddsAskedFor(typed, view);
    const action = odds ? refuse(odds) : actionFor(typed, view);
    if (!action.ok) {
      terminal.say(action.error);
      continue;
    }
    const answer = await host.send({ ...action.value, by: 'black' });
    if (answer.ok) return true;
    terminal.say(REFUSALS[answer.error] ?? 'That cannot be done now.');
  }
}

function oddsAskedFor(typed: string, { record }: TableView): string | null {
  const aim = parsePoint(record.terms.size, /^odds\s+(.*)/.exec(typed)?.[1] ?? '');
  const position = positionOf(record);
  return aim !== null && discsInPlay(position) ? describeOdds(position, aim) : null;
}

function actionFor(typed: string, { phase, turn, setup }: TableView): Result<Action, string> {
  if (typed === 'resign') return ok({ type: 'resign' });
  if (phase.kind === 'counting') {
    // Deferring, unlike accepting, has the referee close any open borders before the count stands.
    if (typed === 'done') return ok({ type: 'defer', turn });
    return typed === 'play' ? ok({ type: 'play-on', turn }) : refuse(HELP_IN_COUNT);
  }
  if (typed === 'undo') return ok({ type: 'undo', turn });
  const move = parseMove(setup.terms.size, typed);
  if (move !== null) return ok({ type: 'play', turn, move });
  if (!/^[a-z]\d+$/.test(typed)) return refuse(HELP_IN_PLAY);
  return refuse(
    typed[0] === 'i' ? 'Go boards have no column I: J comes after H.' : 'That point is not on this board.',
  );
}

function describePlay(position: Position, view: TableView, inColor: boolean): string {
  const { board, last, previous, prisoners } = position;
  const lines = [drawPosition(position, inColor)];
  if (prisoners.black + prisoners.white > 0)
    lines.push(`Captured: ${prisoners.black} by you, ${prisoners.white} by White.`);
  const ownThrow = previous && describeThrow(previous);
  const thrown = describeThrow(position);
  if (ownThrow) lines.push(`${ownThrow}.`);
  if (thrown && last) {
    lines.push(
      `${thrown}${last.captured.length > 0 ? `, capturing ${listPoints(position, last.captured)}` : ''}.`,
    );
  } else if (last?.move === 'pass' && last.color === 'white') {
    const goesOn =
      previous && discsInPlay(previous) && !view.passStops ? 'White passes.' : 'The game goes on.';
    lines.push(view.passStops ? 'White passes. Pass too, and the game is counted.' : goesOn);
  } else if (last?.color === 'white') {
    const captures = last.captured.length > 0 ? ` and captures ${listPoints(position, last.captured)}` : '';
    const reason = previous?.last?.move === 'pass' ? ', since it sees more to play for' : '';
    lines.push(`White plays ${formatMove(board.size, last.move)}${captures}${reason}.`);
  }
  if (discsJustPutAway(position)) lines.push('The discs are put away: from now on stones go where you say.');
  const endangered = chainsOf(board, 'black').filter((chain) => libertiesOf(board, chain).length === 1);
  if (endangered.length > 0) {
    lines.push(
      `One liberty left (atari): ${listPoints(
        position,
        endangered.flatMap(({ points }) => points),
      )}.`,
    );
  }
  if (view.phase.kind === 'placing')
    lines.push(`Place your handicap stones: ${view.phase.stonesLeft} to go.`);
  return lines.join('\n');
}

function describeCounting(position: Position, phase: CountingView): string {
  const counted = count(position, phase.dead);
  const advice = phase.unfinished
    ? 'The game is not finished. Type play to go on, or done to let the referee close the borders.'
    : `That makes ${formatMargin(counted.margin)}. ${HELP_IN_COUNT}`;
  return `You have both passed.\n\n${describeCount(position, counted, phase)}\n\n${advice}`;
}

function describeEnd(position: Position, outcome: Outcome): string {
  if (outcome.kind === 'count') {
    const wasShown = outcome.marks !== 'rules' && outcome.playedOut === 0;
    if (wasShown) return describeOutcome(outcome.margin);
    const sum = describeCount(position, count(position, outcome.dead), { ...examine(position), open: [] });
    return `${sum}\n\n${describeOutcome(outcome.margin)}`;
  }
  if (outcome.winner === null) return 'The position has repeated, so the game has no result.';
  if (outcome.kind === 'decided')
    return `${NAMES[outcome.winner]} wins: the referee finds that no move can change that.`;
  return outcome.winner === 'black' ? 'White resigns. You win!' : 'You resigned. White wins.';
}
