// The kept games as a list. Only those that are shown need replaying.
import {
  nextOpponent,
  type Pairing,
  type PastGame,
  type Standing,
  standingAfter,
} from '../../coach/ladder.ts';
import { opponent } from '../../rules/color.ts';
import { creationOf, replay } from '../../table/log.ts';
import type { Outcome } from '../../table/outcome.ts';
import { hasCrew, type Setup } from '../../table/setup.ts';
import { type TableView, viewFor } from '../../table/view.ts';
import { solePerson } from '../game/seats.ts';
import { type Log, loadAllGames, loadGame } from './games.ts';

export interface KeptGame {
  readonly id: string;
  readonly log: Log;
  readonly setup: Setup;
  readonly outcome: Outcome | null;
  readonly startedAt: number;
  readonly playedAt: number;
}

export interface KeptGames {
  /** The most recently played first. */
  readonly games: readonly KeptGame[];
  /** How many stored games this version cannot read. They are left as they are. */
  readonly unreadable: number;
  readonly standing: Standing;
  readonly suggestion: Pairing;
}

export async function loadKeptGames(): Promise<KeptGames> {
  const logs = await loadAllGames();
  const games = [...logs]
    .flatMap(([id, log]) => summarise(id, log) ?? [])
    .sort((a, b) => b.playedAt - a.playedAt);
  const standing = standingAfter(games.toReversed().flatMap((game) => asPastGame(game) ?? []));
  return { games, unreadable: logs.size - games.length, standing, suggestion: nextOpponent(standing) };
}

function summarise(id: string, log: Log): KeptGame | null {
  try {
    const first = creationOf(log);
    if (!first.ok) return null;
    const { setup, at } = first.value;
    const outcome = log.findLast((event) => event.type === 'ended')?.outcome ?? null;
    return { id, log, setup, outcome, startedAt: at, playedAt: log[log.length - 1].at };
  } catch {
    return null;
  }
}

/** Whether a game says something of a person's strength: plain Go against a bot, with no crew. */
export function isOnLadder(setup: Setup): boolean {
  const { terms, opening } = setup;
  return solePerson(setup) !== null && !(opening || terms.frisbee || terms.captureGo || hasCrew(setup));
}

function asPastGame({ setup, outcome, log }: KeptGame): PastGame | null {
  const person = solePerson(setup);
  const bot = person && setup.players[opponent(person)].bot;
  if (!bot || !outcome?.winner || !isOnLadder(setup)) return null;
  return {
    bot,
    terms: setup.terms,
    color: person,
    moves: log.filter(({ type }) => type === 'moved').length,
    won: outcome.winner === person,
  };
}

/** Null if there is no such game, or it cannot be read. */
export async function loadView(id: string): Promise<TableView | null> {
  const log = await loadGame(id);
  return log ? viewOfKept({ log }) : null;
}

/** Null if the game's log is damaged. */
export function viewOfKept({ log }: Pick<KeptGame, 'log'>): TableView | null {
  const table = replay(log);
  return table.ok ? viewFor(table.value, 'spectator') : null;
}
