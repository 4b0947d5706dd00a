import { BOT_IDS, isBotOfKind } from './ids.ts';

/** Every way of playing. The ranked bots differ only in numbers, so the weakest and the strongest stand for all. */
export const SAMPLE_BOTS = BOT_IDS.filter(
  (id) => !isBotOfKind(id, 'ranked') || ['rank-25k', 'rank-1d'].includes(id),
);
