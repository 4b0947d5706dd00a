// The calm bots as data.
import type { BotIdOf } from '../descriptions.ts';
import { botsOfKind } from '../ids.ts';
import type { CalmRule } from './custom.ts';

/** Gentlest first. */
export const CALM_IDS = botsOfKind('calm');

export type CalmId = BotIdOf<'calm'>;

export type RuleName =
  | 'save'
  | 'capture'
  | 'connect'
  | 'answer-peep'
  | 'defend'
  | 'make-eyes'
  | 'corner'
  | 'side'
  | 'line'
  | 'extend'
  | 'open-area'
  | 'shape'
  | 'answer'
  | 'seal'
  | 'caution'
  | 'reduce-liberties'
  | 'atari'
  | 'cut'
  | 'monkey-jump'
  | 'vital-point'
  | 'influence'
  | 'invade';

export type ByRule = Readonly<Partial<Record<RuleName, number>>>;

export interface Modesty {
  /** The part of the board that the level is content with. */
  readonly share: number;
  /** What a move then loses for reaching into the opponent's sphere. */
  readonly restraint: number;
  /**
   * What a move loses for each point of influence that it wins, after a move of the opponent's that asked for no
   * answer. A level with leisure spends such a free turn on something small and solid.
   */
  readonly leisure: number;
}

export interface Level {
  /** What each rule's fitted weights are multiplied by: 0 for a rule it does not know, 1 if left out. */
  readonly knows: ByRule;
  /** Added to every move that a rule applies to. A point makes a move e times as attractive. */
  readonly likes: ByRule;
  /** Left out for a level that takes all it can get. */
  readonly modesty?: Modesty;
  /** How often it leaves one or two stones in atari for the opponent to take. */
  readonly gifts: number;
  /** On a small board, how often it looks for a second area when its opening leaves it time. */
  readonly restlessness: number;
  /** How many of its best moves it tries out, and with how many playouts in all. */
  readonly reads?: { readonly moves: number; readonly playouts: number };
  /** In Capture Go, how many ataris it reads, for both sides. At 0 it sees only stones that are in atari now. */
  readonly foresight: number;
  /** Rules of a library user's own. */
  readonly extraRules?: readonly CalmRule[];
}

/** Not knowing a sharp move is not enough: a bot would still stumble on it, so it also shuns it. */
const PEACEFUL = {
  knows: { cut: 0, 'monkey-jump': 0, 'vital-point': 0, invade: 0 },
  likes: { cut: -5, 'monkey-jump': -4, 'vital-point': -1, invade: -4, atari: -1.5 },
} as const;

/** People follow the last move around more than is good for them, and look too little at the whole board. */
const SHREWD: ByRule = { answer: 0.7, influence: 1.5 };

export const LEVELS: Readonly<Record<CalmId, Level>> = {
  /** Builds one small home, leaves the rest of the board to you, and often lets you capture a stone. */
  'calm-1': {
    knows: { ...PEACEFUL.knows, influence: 0.5, shape: 1.4 },
    likes: { ...PEACEFUL.likes, seal: 0.4, atari: -1.1 },
    modesty: { share: 0.15, restraint: 12, leisure: 0.45 },
    gifts: 0.9,
    restlessness: 0,
    foresight: 0,
  },
  /** Builds walls around a modest area, never cuts or invades, and now and then lets you capture a stone. */
  'calm-2': {
    knows: { ...PEACEFUL.knows, influence: 0.5 },
    likes: { ...PEACEFUL.likes, seal: 0.7 },
    modesty: { share: 0.3, restraint: 10, leisure: 0.2 },
    gifts: 0.5,
    restlessness: 0.25,
    foresight: 0,
  },
  /** Looks after all its stones and wants a fair share of the board, but starts no fights. */
  'calm-3': {
    knows: { ...PEACEFUL.knows, influence: 0.7 },
    likes: { ...PEACEFUL.likes, seal: 0.4 },
    modesty: { share: 0.45, restraint: 7, leisure: 0 },
    gifts: 0,
    restlessness: 0.5,
    foresight: 2,
  },
  /** Pushes at your borders, slides under them, and cuts where you leave a weakness. */
  'calm-4': {
    knows: SHREWD,
    likes: { cut: -1, invade: -1, atari: -0.5 },
    gifts: 0,
    restlessness: 0.7,
    foresight: 6,
  },
  /** Knows every rule, goes after weak groups, and thinks a little before it plays. */
  'calm-5': {
    knows: SHREWD,
    likes: {},
    gifts: 0,
    restlessness: 0.7,
    foresight: 20,
    reads: { moves: 4, playouts: 160 },
  },
  /** Tries out its best ideas before it chooses one, and punishes loose play. */
  'calm-6': {
    knows: {},
    likes: {},
    gifts: 0,
    restlessness: 0.7,
    foresight: 60,
    reads: { moves: 8, playouts: 1400 },
  },
};
