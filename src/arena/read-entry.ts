import { z } from 'zod';
import type { Entry } from './entry.ts';
import { ENDINGS } from './game.ts';

const Side = z.object({
  name: z.string(),
  claim: z.string().nullable(),
  moves: z.number(),
  seconds: z.number(),
});

const StoredEntry = z.object({
  number: z.int().positive(),
  black: Side,
  white: Side,
  result: z.string(),
  winner: z.enum(['black', 'white']).nullable(),
  ending: z.enum(ENDINGS),
  reason: z.string().nullable(),
  moves: z.number(),
  open: z.number(),
  fingerprint: z.string(),
});

export function readEntry(value: unknown): Entry | undefined {
  return StoredEntry.safeParse(value).data;
}
