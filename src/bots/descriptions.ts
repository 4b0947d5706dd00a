// Every list of bots is made from this table. It loads no engine, so that a page can show it.
import type { Rank } from '../ratings/ranks.ts';
import { MAX_LINES, MIN_LINES } from '../rules/point.ts';
import { BIRDS, type Flock } from './ranked/birds.ts';

/** How a bot finds its moves. */
export type BotKind = 'random' | 'calm' | 'ranked' | 'ants' | 'playouts' | 'network';

/** The name of a drawing. Bots may share one. */
export type BotFace =
  | 'die'
  | 'pebble'
  | 'duckling'
  | 'frog'
  | 'turtle'
  | 'otter'
  | 'owl'
  | 'ant'
  | 'ants'
  | 'badger'
  | 'fox'
  | Flock;

export interface BotDescription<Id extends string = BotId> {
  /** What commands, requests and stored games call it. It never changes. */
  readonly id: Id;
  /** What people call it, on a screen and in a game's record. */
  readonly name: string;
  readonly face: BotFace;
  readonly kind: BotKind;
  /** The lines that it needs, and can manage, along each side of a board. */
  readonly boards: { readonly fewestLines: number; readonly mostLines: number };
  /** Roughly, on 9x9. Only a ranked bot keeps it on the larger boards. */
  readonly rank: Rank;
  /** Whether a learner meets it on the way up. */
  readonly isOnLadder: boolean;
}

const ANY_BOARD = { fewestLines: MIN_LINES, mostLines: MAX_LINES };

function calm<Level extends number>(
  level: Level,
  name: string,
  face: BotFace,
  rank: Rank,
): BotDescription<`calm-${Level}`> & { readonly kind: 'calm' } {
  return { id: `calm-${level}`, name, face, kind: 'calm', boards: ANY_BOARD, rank, isOnLadder: true };
}

/** The released bots keep their places, so new ones come last. */
export const BOT_DESCRIPTIONS = [
  {
    id: 'random',
    name: 'Dice',
    face: 'die',
    kind: 'random',
    boards: ANY_BOARD,
    rank: 0,
    isOnLadder: false,
  },
  calm(1, 'Pebble', 'pebble', 0),
  calm(2, 'Duckling', 'duckling', 4),
  calm(3, 'Frog', 'frog', 9),
  calm(4, 'Turtle', 'turtle', 14),
  calm(5, 'Otter', 'otter', 17),
  calm(6, 'Owl', 'owl', 19),
  {
    id: 'go81',
    name: 'Go81',
    face: 'ant',
    kind: 'ants',
    boards: ANY_BOARD,
    rank: 4,
    isOnLadder: false,
  },
  {
    id: 'swarm',
    name: 'Swarm',
    face: 'ants',
    kind: 'ants',
    boards: ANY_BOARD,
    rank: 24,
    isOnLadder: false,
  },
  {
    id: 'playouts',
    name: 'Badger',
    face: 'badger',
    kind: 'playouts',
    boards: ANY_BOARD,
    rank: 31,
    isOnLadder: true,
  },
  {
    id: 'search',
    name: 'Fox',
    face: 'fox',
    kind: 'network',
    boards: ANY_BOARD,
    rank: 35,
    isOnLadder: true,
  },
  ...BIRDS.map(({ flock, ...bird }) => ({
    ...bird,
    face: flock,
    kind: 'ranked' as const,
    boards: ANY_BOARD,
    isOnLadder: true,
  })),
] as const satisfies readonly BotDescription<string>[];

export type BotId = (typeof BOT_DESCRIPTIONS)[number]['id'];

export type BotIdOf<Kind extends BotKind> = Extract<(typeof BOT_DESCRIPTIONS)[number], { kind: Kind }>['id'];

const BY_ID = new Map<string, BotDescription>(BOT_DESCRIPTIONS.map((bot) => [bot.id, bot]));

/** Undefined for an id that is not ours, such as an outside engine's. */
export function describeBot(id: BotId): BotDescription;
export function describeBot(id: string): BotDescription | undefined;
export function describeBot(id: string): BotDescription | undefined {
  return BY_ID.get(id);
}

/** An outside engine's id is its name. */
export function nameOfBot(id: string): string {
  return describeBot(id)?.name ?? id;
}
