import { gradeOf, type Rank } from '../ratings/ranks.ts';
import { openPart } from './catalogue.ts';
import english from './en/ranks.json' with { type: 'json' };

const ranksText = openPart(english);

export function rankInWords(rank: Rank): string {
  const { scale, grade } = gradeOf(rank);
  return ranksText(scale, { grade });
}
