import { MINUTE } from '../../../rules/clock.ts';

/** How long a finished game stays on the wall, so that the room can read its result. */
const LINGER = MINUTE;

/** The width of a projector's picture, in tiles that are as high as the picture. */
const TILES_ACROSS = 2;

/** When each game was last seen running, in the order in which they appeared. */
export type Sightings = ReadonlyMap<string, number>;

/** No board changes its place in the order while it is shown. */
export function lingering(before: Sightings, running: readonly { id: string }[], now: number): Sightings {
  const after = new Map(before);
  for (const { id } of running) after.set(id, now);
  return new Map([...after].filter(([, seen]) => now - seen < LINGER));
}

/** The fewest columns that make the boards as large as they can be on a wide screen. */
export function columnsFor(games: number): number {
  const side = (columns: number): number => Math.min(TILES_ACROSS / columns, 1 / Math.ceil(games / columns));
  let best = 1;
  for (let columns = 2; columns <= games; columns++) if (side(columns) > side(best)) best = columns;
  return best;
}
