// A review in words, for the app, the command line and annotated records alike.
import type { Flaw } from '../coach/reasons.ts';
import type { Comments } from '../coach/review/annotate.ts';
import type { Moment, Remark } from '../coach/review/remarks.ts';
import type { Color } from '../rules/color.ts';
import { leader } from '../rules/count.ts';
import { formatMove, type Move, type Size } from '../rules/point.ts';
import type { Turn } from '../rules/position.ts';
import { openPart } from './catalogue.ts';
import english from './en/remarks.json' with { type: 'json' };
import { sentences } from './joining.ts';
import { describeAsBetter, describePurpose, groupValues, numeral } from './purposes.ts';

const remarksText = openPart(english);

/** `Black leads by about 4`, from Black's margin. */
export function describeMargin(margin: number): string {
  const points = Math.abs(margin);
  const color = leader(points < 0.25 ? 0 : margin);
  if (!color) return remarksText('margin.even');
  // A counted margin is in whole or half points. An estimate hardly ever is, and is not good to a half.
  return Number.isInteger(2 * margin)
    ? remarksText('margin.counted', { color, points })
    : remarksText('margin.estimated', { color, points: Math.max(1, Math.round(points)) });
}

/** `Black played E5.`, or what became of a throw. */
export function describeTurn(size: Size, turn: Turn): string {
  return remarksText(`turn.${outcomeOf(turn)}`, turnValues(size, turn));
}

function outcomeOf({ move, aim, missed }: Turn): 'missed' | 'aimMissed' | 'passed' | 'played' | 'drifted' {
  if (missed) return aim === undefined ? 'missed' : 'aimMissed';
  if (move === 'pass') return 'passed';
  return aim === undefined || aim === move ? 'played' : 'drifted';
}

function turnValues(size: Size, { color, move, aim }: Turn): Record<'color' | 'point' | 'aim', string> {
  return { color, point: formatMove(size, move), aim: formatMove(size, aim ?? move) };
}

/** `reader` is the player to address as "you". */
export function remarkTitle(size: Size, remark: Remark, reader?: Color): string {
  const { after, color, isAim } = remark;
  const owner = { number: after + 1, whose: color === reader ? 'yours' : color };
  if (remark.kind === 'luck') return remarksText('title.luck', owner);
  const subject = { ...owner, isAim, move: formatMove(size, remark.move) };
  if (remark.kind === 'praise') return remarksText('title.praise', subject);
  return remark.loss === undefined
    ? remarksText(remark.flaw ? 'title.losesGame' : 'title.missesWin', subject)
    : remarksText('title.mistake', { ...subject, loss: remark.loss });
}

/** What follows the title. */
export function remarkBody(size: Size, remark: Remark): string {
  switch (remark.kind) {
    case 'praise':
      return describePurpose(size, remark.move, remark.purpose, { tense: 'past' });
    case 'luck': {
      const { turn, loss } = remark;
      return remarksText('luck', { ...turnValues(size, turn), outcome: outcomeOf(turn), loss });
    }
    default:
      return describeMoment(size, remark);
  }
}

/** The title as a sentence, and then the body. */
export function remarkSentences(size: Size, remark: Remark, reader?: Color): [title: string, body: string] {
  return [
    remarksText('titleAsSentence', { title: remarkTitle(size, remark, reader) }),
    remarkBody(size, remark),
  ];
}

/** The words for an annotated record. */
export function reviewComments(size: Size): Comments {
  return {
    onRemark: (remark) => sentences(...remarkSentences(size, remark)),
    onBetterMove: remarksText('betterMove'),
  };
}

function describeMoment(size: Size, moment: Moment): string {
  const { color, move, better, flaw, purpose, captured } = moment;
  // The purpose of a rescue says all that the flaw would.
  const isRescue =
    flaw?.kind === 'loses' && purpose.kind === 'rescue' && flaw.group.stones[0] === purpose.chain.stones[0];
  const isVague = purpose.kind === 'fight' || purpose.kind === 'ground';
  const fate =
    captured !== null && remarksText('capturedLater', { number: captured.move, stones: captured.stones });
  return sentences(
    flaw && !isRescue && describeFlaw(size, color, move, flaw),
    captured?.of === 'flaw' && !isRescue && fate,
    isVague && flaw?.kind === 'loses' && better !== 'pass'
      ? describeAsBetter(size, better)
      : describePurpose(size, better, purpose, { tense: 'past', isBetter: true }),
    (captured?.of === 'purpose' || isRescue) && fate,
  );
}

/** What was wrong with a move of `mover`. */
export function describeFlaw(size: Size, mover: Color, played: Move, flaw: Flaw): string {
  const move = formatMove(size, played);
  switch (flaw.kind) {
    case 'self-atari': {
      const { stones, stonesNumeral } = groupValues(size, flaw.group);
      return remarksText('flaw.self-atari', { move, stones, stonesNumeral });
    }
    case 'loses':
      return remarksText(`flaw.loses.${flaw.how}`, {
        mover,
        at: formatMove(size, flaw.at),
        ...groupValues(size, flaw.group),
      });
    case 'lost-cause':
      return remarksText('flaw.lost-cause', { move, how: flaw.how });
    case 'overkill':
      return remarksText('flaw.overkill', { move, ...groupValues(size, flaw.group) });
    case 'small-capture':
    case 'small-rescue':
      return remarksText(`flaw.${flaw.kind}`, {
        move,
        stones: flaw.stones,
        stonesNumeral: numeral(flaw.stones),
      });
    case 'allows-cut':
    case 'open-border':
    case 'allows-capture':
      return remarksText(`flaw.${flaw.kind}`, { mover, at: formatMove(size, flaw.at) });
    default:
      return remarksText(`flaw.${flaw.kind}`, { move });
  }
}
