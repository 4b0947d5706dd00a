import { openPart } from './catalogue.ts';
import english from './en/ladder.json' with { type: 'json' };

export const ladderText = openPart(english);
