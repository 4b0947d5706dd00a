// One mistake of the story: the question, the tries, the answer and the reason.
import type { VNode } from 'preact';
import { groupOf } from '../../../coach/reasons.ts';
import type { Moment } from '../../../coach/review/remarks.ts';
import { sentences } from '../../../messages/joining.ts';
import { describePurpose, whereIs } from '../../../messages/purposes.ts';
import { describeFlaw, remarkBody } from '../../../messages/remarks.ts';
import { storyText } from '../../../messages/story.ts';
import type { Color } from '../../../rules/color.ts';
import { formatMove, pointsAmong } from '../../../rules/point.ts';
import { play } from '../../../rules/position.ts';
import type { Scene } from '../../board/scene.ts';
import type { Remark } from '../../game/commentary.ts';
import type { Stage } from '../../game/stage.tsx';
import { Button } from '../../ui/button.tsx';
import { refusalInWords } from '../../words/game.ts';
import { remarkScene } from '../scene.ts';
import { LessonLink } from './lesson-link.tsx';
import type { Beat, Story } from './story.ts';

export interface Telling {
  readonly story: Story;
  readonly moment: Moment;
  /** The player who is addressed as "you". */
  readonly reader: Color | undefined;
  /** The beat's line, as far as it has been played out. */
  readonly played: Scene | null;
}

type BeatOf<Kind extends Beat['kind']> = Beat & { readonly kind: Kind };
type Part = Omit<Stage, 'headline'> & { readonly headline?: string };

export function momentStage(telling: Telling): Stage {
  const { story, moment } = telling;
  const { moments } = story;
  const place = { place: moments.indexOf(moment) + 1, moments: moments.length, number: moment.after + 1 };
  return { headline: storyText('moment', place), ...partFor(telling, story.beat) };
}

function partFor(telling: Telling, beat: Beat): Part {
  switch (beat.kind) {
    case 'asking':
      return asking(telling, beat);
    case 'judging':
      return {
        ...asking(telling, { kind: 'asking' }),
        scene: sceneOf(telling),
        remarks: [{ text: storyText('judging') }],
      };
    case 'missed':
      return missed(telling, beat);
    case 'told':
      return told(telling, beat);
    default:
      return playedOut(telling, beat.kind);
  }
}

function asking({ story, moment, reader }: Telling, { trouble }: BeatOf<'asking'>): Part {
  const position = story.positionOf(moment);
  const { board, last } = position;
  const { color, move, isAim, loss, better, theme, flaw, purpose } = moment;
  const whose = color === reader ? 'yours' : color;
  const subject = { whose, isAim, move: formatMove(board.size, move) };
  const hasHint = story.help.value > 0;
  const hinted = (groupOf(purpose) ?? (flaw?.kind === 'loses' ? flaw.group : null))?.stones ?? [];
  const lead =
    hasHint && better !== 'pass'
      ? { text: storyText(`hints.${theme}`, { where: whereIs(board.size, better) }), tone: 'chance' as const }
      : {
          text:
            loss === undefined
              ? storyText('askedOfCaptureGo', subject)
              : storyText('asked', { ...subject, loss }),
        };
  return {
    scene: {
      board,
      last,
      marks: { bad: pointsAmong([move]), focus: hasHint ? hinted.filter((stone) => board.cells[stone]) : [] },
    },
    remarks: [
      lead,
      trouble
        ? { text: troubleInWords(trouble), tone: 'warning' }
        : { text: storyText('question', { whose }) },
    ],
    ghostAt: (point) => (play(position, point).ok ? color : null),
    onPick: (point) => void story.try(moment, point),
    controls: (
      <div class="actions">
        <Button unavailable={hasHint} onPress={() => story.help.value++}>
          {storyText('hint')}
        </Button>
        <Button onPress={() => story.show(moment, { kind: 'told' })}>{storyText('answer')}</Button>
      </div>
    ),
  };
}

function troubleInWords(trouble: NonNullable<BeatOf<'asking'>['trouble']>): string {
  return trouble === 'same' || trouble === 'unjudged' ? storyText(trouble) : refusalInWords(trouble);
}

function missed(telling: Telling, { tried, verdict }: BeatOf<'missed'>): Part {
  const { story, moment } = telling;
  const { size } = story.positionOf(moment).board;
  const [answer] = pointsAmong(verdict.punishment.slice(0, 1));
  const reason = verdict.flaw
    ? describeFlaw(size, moment.color, tried, verdict.flaw)
    : answer !== undefined && storyText('answered', { mover: moment.color, at: formatMove(size, answer) });
  const isAnswerDue = story.help.value > 1;
  return {
    scene: sceneOf(telling),
    remarks: [
      {
        text: sentences(storyText(verdict.kind), reason),
        tone: verdict.kind === 'fair' ? 'open' : 'warning',
      },
    ],
    controls: (
      <div class="actions">
        <Button
          look={isAnswerDue ? undefined : 'primary'}
          onPress={() => story.show(moment, { kind: 'asking' })}
        >
          {storyText('again')}
        </Button>
        <Button
          look={isAnswerDue ? 'primary' : undefined}
          onPress={() => story.show(moment, { kind: 'told' })}
        >
          {storyText('answer')}
        </Button>
      </div>
    ),
  };
}

function told({ story, moment }: Telling, { found }: BeatOf<'told'>): Part {
  const position = story.positionOf(moment);
  const { size } = position.board;
  const scene = remarkScene(position, moment);
  const cheer: Remark[] = pointsAmong([found]).map((point) => ({
    text: storyText(point === moment.better ? 'found' : 'foundAnother', { move: formatMove(size, point) }),
    tone: 'chance',
  }));
  return {
    scene: { ...scene, marks: { ...scene.marks, good: pointsAmong([...new Set([found, moment.better])]) } },
    remarks: [...cheer, { text: remarkBody(size, moment) }],
    controls: (
      <>
        <div class="links">
          <LessonLink theme={moment.theme} />
        </div>
        <div class="actions">
          <Button onPress={() => story.playOut(moment, 'punishment')}>{storyText('why')}</Button>
          <NextButton story={story} />
        </div>
      </>
    ),
  };
}

function playedOut(telling: Telling, kind: 'punishment' | 'sequel'): Part {
  const { story, moment } = telling;
  const { color, move, better, flaw, purpose } = moment;
  const { size } = story.positionOf(moment).board;
  const isPunishment = kind === 'punishment';
  const isProven = flaw !== null && 'group' in flaw && flaw.kind !== 'overkill';
  const text = isPunishment
    ? sentences(flaw && describeFlaw(size, color, move, flaw), !isProven && storyText('punishment.expected'))
    : describePurpose(size, better, purpose, { tense: 'past' });
  return {
    headline: isPunishment
      ? storyText('punishment.title', { move: formatMove(size, move) })
      : storyText('sequel.title'),
    scene: sceneOf(telling),
    remarks: [{ text }],
    controls: (
      <div class="actions">
        <Button onPress={() => story.show(moment, { kind: 'told' })}>{storyText('back')}</Button>
        {isPunishment ? (
          <Button look="primary" onPress={() => story.playOut(moment, 'sequel')}>
            {storyText('betterLine')}
          </Button>
        ) : (
          <NextButton story={story} />
        )}
      </div>
    ),
  };
}

function sceneOf({ story, moment, played }: Telling): Scene {
  return played ?? { board: story.positionOf(moment).board };
}

export function NextButton({ story }: { story: Story }): VNode {
  return (
    <Button look="primary" onPress={() => story.turnTo(story.place.value + 1)}>
      {storyText('next')}
    </Button>
  );
}
