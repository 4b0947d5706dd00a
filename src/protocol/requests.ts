// The bodies and queries of the HTTP routes. An unknown field is refused, so that a typo is never ignored.
import { z } from 'zod';
import { BEGINNER, MAX_RANK } from '../ratings/ranks.ts';
import { COLORS } from '../rules/color.ts';
import { DEFAULT_EPS, FRISBEE_ENDINGS, MAX_EPS } from '../rules/frisbee.ts';
import { MAX_LINES, MIN_LINES } from '../rules/point.ts';
import { DEFAULT_RULES, RULES_NAMES } from '../rules/rule-set.ts';
import { DEFAULT_GUARD } from '../table/crew/seats.ts';
import { MAX_REASON_LENGTH } from '../table/limits.ts';
import type { GameOptions } from '../table/options.ts';
import { MAX_NAME_LENGTH } from '../table/setup.ts';
import { MAX_CHAT_LENGTH, MAX_CREW_SIZE, MAX_PASSWORD_LENGTH, MIN_PASSWORD_LENGTH, SYNC } from './limits.ts';
import { SEATS } from './roles.ts';
import { isPlainName, isPrintable, isVisible } from './text.ts';

/** What the checks of our own say, in place of a message. */
export const FIELD_FAULTS = ['unprintable', 'blank', 'invisible', 'ranks-reversed'] as const;

type FieldFault = (typeof FIELD_FAULTS)[number];

/** One line of a person's text. A run of white space, line breaks included, becomes one space. */
function anyLine(maxLength: number) {
  return z
    .string()
    .overwrite((text) => text.normalize('NFC').replace(/\s+/g, ' ').trim())
    .max(maxLength)
    .refine(isPrintable, 'unprintable' satisfies FieldFault);
}

export function lineOfText(maxLength: number) {
  return anyLine(maxLength).refine(isVisible, 'blank' satisfies FieldFault);
}

const forEachColor = <T extends z.ZodType>(value: T) => z.strictObject({ black: value, white: value });

export const Id = z.string().regex(/^[a-z0-9]{1,32}$/);
export const Name = lineOfText(MAX_NAME_LENGTH).refine(isPlainName, 'invisible' satisfies FieldFault);
const Reason = lineOfText(MAX_REASON_LENGTH);
export const Rank = z.int().min(0).max(MAX_RANK);
const Lines = z.int().min(MIN_LINES).max(MAX_LINES);
const Eps = z.number().min(0).max(MAX_EPS);
const Password = z.string().max(MAX_PASSWORD_LENGTH);
export const Bot = z.string().max(MAX_NAME_LENGTH);

const Clock = z.discriminatedUnion('system', [
  z.strictObject({ system: z.literal('none') }),
  z.strictObject({ system: z.literal('absolute'), main: z.int() }),
  z.strictObject({ system: z.literal('fischer'), main: z.int(), increment: z.int() }),
  z.strictObject({ system: z.literal('bronstein'), main: z.int(), delay: z.int() }),
  z.strictObject({ system: z.literal('byo-yomi'), main: z.int(), period: z.int(), periods: z.int() }),
  z.strictObject({ system: z.literal('canadian'), main: z.int(), period: z.int(), stones: z.int() }),
]);

const Crew = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('people'), votes: z.int().min(1).max(MAX_CREW_SIZE).optional() }),
  z.strictObject({
    kind: z.literal('guard'),
    points: z.number().default(DEFAULT_GUARD.points),
    level: Bot.default(DEFAULT_GUARD.level),
  }),
  z.strictObject({ kind: z.literal('either-or') }),
]);

const MOST_POINTS = MAX_LINES ** 2;
const Point = z
  .int()
  .min(0)
  .max(MOST_POINTS - 1);

const Opening = z.strictObject({
  stones: forEachColor(z.array(Point).max(MOST_POINTS).readonly()),
  toPlay: z.enum(COLORS),
  firstMove: Point.optional(),
});

/** It has to name every field of `GameOptions`, so that none can be lost on the wire. */
const OPTIONS = {
  size: z.strictObject({ width: Lines, height: Lines }).default({ width: 9, height: 9 }),
  rules: z.enum(RULES_NAMES).default(DEFAULT_RULES),
  komi: z.number().optional(),
  handicap: z.int().default(0),
  placement: z.enum(['fixed', 'free']).default('fixed'),
  opening: Opening.optional(),
  clock: Clock.optional(),
  delay: z.int().optional(),
  frisbee: z
    .strictObject({
      eps: forEachColor(Eps).default({ black: DEFAULT_EPS, white: DEFAULT_EPS }),
      ending: z.enum(FRISBEE_ENDINGS).default('deliberate'),
    })
    .optional(),
  captureGo: z.boolean().default(false),
  rated: z.boolean().default(false),
  calls: z.boolean().default(true),
  strict: z.boolean().optional(),
  hints: z.boolean().optional(),
  bots: forEachColor(Bot.optional()).default({}),
  crews: forEachColor(Crew.optional()).default({}),
} satisfies { [Field in keyof Required<GameOptions>]: z.ZodType<GameOptions[Field]> };

/** A game's options, and what only a game on a server has. */
export const Settings = z.strictObject({
  ...OPTIONS,
  /** With `auto` the ranks decide it when the game starts, and the weaker player takes Black. */
  handicap: z.union([z.int(), z.literal('auto')]).default(0),
  chat: z.boolean().default(true),
  /** Whether a lead may speak to a crew of people. */
  voice: z.boolean().optional(),
  /** The maker's own place. `random` is either colour that no bot has; an organiser does not play. */
  seat: z.enum([...SEATS, 'random', 'organiser']).default('random'),
  /** Posts the game in the lobby, where anyone of these ranks may take a free colour. */
  lobby: z
    .strictObject({ minRank: Rank.default(0), maxRank: Rank.default(MAX_RANK) })
    .refine(({ minRank, maxRank }) => minRank <= maxRank, 'ranks-reversed' satisfies FieldFault)
    .optional(),
});

export const NewGame = Settings.extend({
  /** Challenges a past opponent, by their id. They need no link to join. */
  opponent: Id.optional(),
  /** Chosen at random by the client. A request that repeats it is answered with the game that the first one made. */
  key: z.string().min(1).max(40).optional(),
});

/** What a client sends. Every field may be left out. */
export type NewGameRequest = z.input<typeof NewGame>;

/** The same with the defaults filled in. */
export type GameSettings = z.output<typeof Settings>;

export const NewGuest = z.strictObject({
  name: Name,
  rank: Rank.default(BEGINNER),
  program: z.boolean().default(false),
});

/** The rank can be stated again only until the first rated game. */
export const PlayerChanges = z.strictObject({ name: Name.optional(), rank: Rank.optional() });

export const NewPassword = z.strictObject({
  password: Password.min(MIN_PASSWORD_LENGTH),
  /** Needed if there is a password already. */
  current: Password.optional(),
});

/** A player who has a password must give it. */
export const Farewell = z.strictObject({ password: Password.optional() });

/** It takes any name that a player may have from before the rules for new ones. */
export const SignIn = z.strictObject({ name: anyLine(MAX_NAME_LENGTH).min(1), password: Password });

/** With the token of a link; or with a seat that needs none; or with neither, for a free colour in the lobby. */
export const Join = z.strictObject({ token: z.string().max(100).optional(), seat: z.enum(SEATS).optional() });

export const ChatSwitch = z.strictObject({ on: z.boolean() });

export const NewCall = z.strictObject({ reason: Reason });

/** A colour is awarded the game. `dismiss` closes the calls and changes nothing. */
export const NewRuling = z.strictObject({
  ruling: z.enum(['black', 'white', 'annul', 'resume', 'dismiss']),
  reason: Reason,
});

/** By a game's organiser. `finish` has the referee play it to its end and count it. */
export const Intervention = z.discriminatedUnion('type', [
  z.strictObject({
    type: z.literal('rule'),
    ruling: z.enum(['black', 'white', 'annul', 'resume']),
    reason: Reason.optional(),
  }),
  z.strictObject({ type: z.literal('finish') }),
  z.strictObject({ type: z.literal('hold'), held: z.boolean() }),
  z.strictObject({ type: z.literal('tell'), text: lineOfText(MAX_CHAT_LENGTH) }),
]);

/** 0 days lifts a suspension. With `game`, both of its players are shown the ruling. */
export const Suspension = z.strictObject({
  days: z.int().min(0).max(3650),
  reason: Reason,
  game: Id.optional(),
});

const BelongingName = z.string().regex(/^[\w-]{1,80}$/);

export const Sync = z.strictObject({
  /** The `until` of the last answer. */
  after: z.int().min(0).default(0),
  add: z
    .array(
      z.strictObject({
        name: BelongingName,
        body: z.string().refine((body) => !/[\0\p{Cs}]/u.test(body), 'unprintable' satisfies FieldFault),
      }),
    )
    .max(SYNC.itemsAtOnce)
    .default([]),
  drop: z.array(BelongingName).max(SYNC.itemsAtOnce).default([]),
});

export type SyncRequest = z.output<typeof Sync>;

/** As a browser's `PushSubscription` gives it. */
export const Subscription = z.object({
  endpoint: z.url().max(2000),
  keys: z.object({ p256dh: z.string().regex(/^[\w-]{87}=?$/), auth: z.string().regex(/^[\w-]{22}=*$/) }),
});

export const PageQuery = z.object({ page: z.coerce.number().int().min(0).max(100_000).default(0) });
