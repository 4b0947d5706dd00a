// What the screen says and marks while stones are being played.
import { chanceToCapture, dangers } from '../../coach/hints.ts';
import { type Color, opponent } from '../../rules/color.ts';
import { formatMove, type Point } from '../../rules/point.ts';
import type { Position } from '../../rules/position.ts';
import { RULE_SETS } from '../../rules/rule-set.ts';
import { isPractice, type Setup } from '../../table/setup.ts';
import type { TableView } from '../../table/view.ts';
import type { Scene } from '../board/scene.ts';
import type { Settings } from '../storage/settings.ts';
import { reasonInWords } from '../words/bots.ts';
import { GAME } from '../words/game.ts';
import { onlyOne } from './seats.ts';

export interface Remark {
  readonly text: string;
  readonly tone?: 'warning' | 'chance' | 'open';
  readonly marks?: Scene['marks'];
}

export interface Situation {
  readonly view: TableView;
  readonly position: Position;
  /** The colours that are played on this screen. */
  readonly seats: readonly Color[];
  readonly openAfterPass: readonly Point[] | null;
  readonly wants: Pick<Settings, 'atariWarnings' | 'captureHints' | 'botReasons'>;
}

/** As many as a small phone has room for. */
export const MOST_REMARKS = 2;

export function headline(
  { setup, phase, paused, record: { toPlay } }: TableView,
  seats: readonly Color[],
): string {
  const { name, bot } = setup.players[toPlay];
  if (phase.kind === 'examining') return GAME.examining;
  if (phase.kind === 'playing-out') return GAME.playingOut;
  if (phase.kind === 'called') return GAME.calledBy(setup.players[phase.by].name);
  if (paused) return GAME.paused;
  if (bot !== undefined) return GAME.thinking(name);
  if (phase.kind === 'placing' && seats.includes(toPlay)) return GAME.toPlace(phase.stonesLeft);
  return onlyOne(seats) === toPlay ? GAME.yourTurn : GAME.turnOf(name);
}

/** The last move, for those who cannot see the board. */
export function lastMoveInWords({ players }: Pick<Setup, 'players'>, { last, board }: Position): string {
  if (!last) return '';
  const { name } = players[last.color];
  if (last.move === 'pass') return GAME.passed(name);
  return GAME.played(name, formatMove(board.size, last.move));
}

/** The most pressing first. */
export function remarks(situation: Situation): Remark[] {
  const { view, position, seats } = situation;
  if (view.phase.kind !== 'playing' || view.paused) return [];
  const isPersonsTurn = seats.includes(position.toPlay);
  const all = [
    onEnding(situation, isPersonsTurn),
    view.passStops && !RULE_SETS[view.setup.terms.rules].liftsDeadStones ? { text: GAME.captureFirst } : null,
    onCapture(situation),
    ...(isPersonsTurn && !view.setup.rated ? hints(situation) : []),
    onReason(situation),
    isPersonsTurn && position.moveNumber < 2 && onlyOne(seats) ? { text: GAME.firstMove } : null,
  ];
  return all.filter((remark) => remark !== null).slice(0, MOST_REMARKS);
}

function onEnding(
  { view, position, seats, openAfterPass }: Situation,
  isPersonsTurn: boolean,
): Remark | null {
  const { setup, dismissal, passStops, rights } = view;
  const showing = (text: string, open: readonly Point[]): Remark => ({ text, tone: 'open', marks: { open } });
  if (dismissal)
    return showing(
      `${GAME.notDecided} ${dismissal.open.length > 0 ? GAME.openPoints : ''}`.trim(),
      dismissal.open,
    );
  if (!isPersonsTurn) return null;
  const { name, bot } = setup.players[opponent(position.toPlay)];
  if (passStops) return { text: bot === undefined ? GAME.personPassed(name) : GAME.botPassed(name) };
  if (openAfterPass?.length) return showing(GAME.stillOpen, openAfterPass);
  const caller = seats.find((color) => rights[color].callReferee);
  if (caller) return { text: GAME.mayCall(setup.players[caller].name) };
  return openAfterPass ? { text: GAME.nothingOpen } : null;
}

function onCapture({ view, position: { last, board } }: Situation): Remark | null {
  if (!last || last.move === 'pass' || last.captured.length === 0) return null;
  const words = board.cells[last.move] ? GAME.took : GAME.gaveUp;
  return { text: words(view.setup.players[last.color].name, last.captured.length) };
}

function hints({ view, position, wants }: Situation): Remark[] {
  const at = (point: Point): string => formatMove(position.board.size, point);
  const found: Remark[] = [];
  const danger = wants.atariWarnings ? dangers(position).at(0) : null;
  if (danger) {
    const { stones, liberty } = danger;
    const marks = { danger: stones, liberty: [liberty] };
    found.push({ text: GAME.danger(stones.length, at(liberty)), tone: 'warning', marks });
  }
  const chance = wants.captureHints && isPractice(view.setup) ? chanceToCapture(position) : null;
  if (chance) {
    const { stones, liberty } = chance;
    found.push({
      text: GAME.chance(stones.length, at(liberty)),
      tone: 'chance',
      marks: { chance: [liberty] },
    });
  }
  return found;
}

function onReason({ view, position: { last }, wants }: Situation): Remark | null {
  const reason = wants.botReasons && view.reason !== null ? reasonInWords(view.reason) : null;
  if (!reason || !last || last.move === 'pass') return null;
  return { text: GAME.says(view.setup.players[last.color].name, reason) };
}
