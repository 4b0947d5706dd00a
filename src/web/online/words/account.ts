import { sentences } from '../../../messages/joining.ts';
import { onlineText } from '../../../messages/online.ts';
import { rankInWords } from '../../../messages/ranks.ts';
import type { Me } from '../../../protocol/answers.ts';
import { BEGINNER, FIRST_DAN, type Rank } from '../../../ratings/ranks.ts';

type Landmark = 'new' | 'rules' | 'some' | 'often' | 'club' | 'dan';

/** The ranks that someone who knows none can place themselves by. */
const LANDMARKS: Readonly<Partial<Record<Rank, Landmark>>> = {
  0: 'new',
  [BEGINNER]: 'rules',
  10: 'some',
  15: 'often',
  20: 'club',
  [FIRST_DAN]: 'dan',
};

export function levelInWords(level: Rank): string {
  const [landmark, rank] = [LANDMARKS[level], rankInWords(level)];
  return landmark ? onlineText(`account.levels.${landmark}`, { rank }) : rank;
}

export function aboutRank({ ratedGames, rating, provisional }: Me): string {
  return sentences(
    ratedGames === 0
      ? onlineText('account.rank.stated')
      : onlineText('account.rank.rated', { rating: Math.round(rating), games: ratedGames }),
    provisional && onlineText('account.rank.provisional'),
    onlineText('account.rank.scale'),
  );
}
