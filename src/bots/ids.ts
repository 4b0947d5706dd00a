// The lists that are made from the table of bots.
import { BOT_DESCRIPTIONS, type BotId, type BotIdOf, type BotKind, describeBot } from './descriptions.ts';

export type { BotId };

export const BOT_IDS: readonly BotId[] = BOT_DESCRIPTIONS.map(({ id }) => id);

export function isBotId(id: string): id is BotId {
  return describeBot(id) !== undefined;
}

export function isBotOfKind<Kind extends BotKind>(id: string, kind: Kind): id is BotIdOf<Kind> {
  return describeBot(id)?.kind === kind;
}

/** Gentlest first. */
export function botsOfKind<Kind extends BotKind>(kind: Kind): BotIdOf<Kind>[] {
  return BOT_IDS.filter((id) => isBotOfKind(id, kind));
}

/** The order in which opponents are offered: the calm ones, the ranked ones, and the rest as given. */
export function inOrderOfOffer<Id extends string>(ids: readonly Id[]): Id[] {
  const placeOf = (id: string): number => (isBotOfKind(id, 'calm') ? 0 : isBotOfKind(id, 'ranked') ? 1 : 2);
  return ids.toSorted((a, b) => placeOf(a) - placeOf(b));
}
