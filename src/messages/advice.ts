import { openPart } from './catalogue.ts';
import english from './en/advice.json' with { type: 'json' };

export const adviceText = openPart(english);
