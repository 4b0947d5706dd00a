import type { VNode } from 'preact';
import { pointsOf } from '../../../coach/reasons.ts';
import { adviceText } from '../../../messages/advice.ts';
import { sentences } from '../../../messages/joining.ts';
import { describeFlaw } from '../../../messages/remarks.ts';
import type { Appraisal } from '../../../rules/appraisal.ts';
import { formatMove, pointsAmong } from '../../../rules/point.ts';
import type { Scene } from '../../board/scene.ts';
import { useNumberedLine } from '../../board/use-numbered-line.ts';
import { Button } from '../../ui/button.tsx';
import type { LiveGame } from '../live-game.ts';
import type { Stage } from '../stage.tsx';
import type { Topic } from './advice.ts';

type TopicOf<Kind extends Topic['kind']> = Topic & { readonly kind: Kind };

/** Margins, in points for each line of the board, below which a lead is none, is little, and is clear. */
const LEADS = { none: 0.2, little: 0.7, clearly: 2.2 };
const GLOW = 0.6;

export function useAdviceStage(game: LiveGame): Stage | null {
  const topic = game.advice.topic.value;
  const played = useNumberedLine(topic?.kind === 'reason' ? topic.positions : null);
  switch (topic?.kind) {
    case 'ahead':
      return whoIsAhead(game, topic);
    case 'caution':
      return caution(game, topic);
    case 'offer':
      return offer(game, topic);
    case 'quiz':
      return quiz(game, topic);
    case 'reason':
      return played && reason(game, topic, played);
    default:
      return null;
  }
}

function whoIsAhead(game: LiveGame, { standing }: TopicOf<'ahead'>): Stage {
  const { board, last } = game.position.value;
  const isKnown = typeof standing !== 'string';
  return {
    scene: { board, last, ownership: isKnown ? standing.ownership : undefined },
    headline: adviceText('ahead.title'),
    remarks: isKnown
      ? [{ text: leadInWords(game, standing), tone: 'open' }, { text: adviceText('ahead.help') }]
      : [{ text: adviceText(`ahead.${standing}`) }],
    onPick: () => game.advice.close(),
    controls: <BackToGame game={game} />,
  };
}

function leadInWords({ you }: LiveGame, { margin, ownership }: Appraisal): string {
  const perLine = Math.abs(margin) / Math.sqrt(ownership.length);
  if (perLine < LEADS.none) return adviceText('ahead.close');
  const leader = margin > 0 ? 'black' : 'white';
  return adviceText('ahead.margin', {
    whose: leader === you ? 'yours' : leader,
    size: perLine < LEADS.little ? 'little' : perLine < LEADS.clearly ? 'clearly' : 'far',
    points: Math.round(Math.abs(margin)),
  });
}

function caution(game: LiveGame, { by, request, forfeit: { loss, points } }: TopicOf<'caution'>): Stage {
  const { board, last } = game.position.value;
  const what = request.type === 'accept' ? 'accept' : 'pass';
  const text =
    what === 'pass'
      ? adviceText('pass.loss', { loss })
      : adviceText('accept.loss', { loss, whose: by === game.you ? 'yours' : by });
  return {
    scene: { board, last, heat: board.cells.map((_, point) => (points.includes(point) ? GLOW : 0)) },
    headline: adviceText(`${what}.title`),
    remarks: [{ text, tone: 'open' }],
    onPick: () => game.advice.close(),
    controls: (
      <div class="actions">
        {/* A second tap at the place of the first must not go through unread. */}
        {what === 'pass' && <Stay game={game} what={what} />}
        <Button onPress={() => game.send(by, request)}>{adviceText(`${what}.anyway`)}</Button>
        {what === 'accept' && <Stay game={game} what={what} />}
      </div>
    ),
  };
}

function offer(game: LiveGame, topic: TopicOf<'offer'>): Stage {
  const { board, last } = game.position.value;
  const { color, move } = topic.mistake;
  async function takeBack(): Promise<void> {
    const isUndone = await game.send(color, { type: 'undo', turn: game.view.value.turn });
    game.advice.topic.value = isUndone ? { ...topic, kind: 'quiz', hasMissed: false } : null;
  }
  return {
    scene: { board, last, marks: { bad: pointsAmong([move]) } },
    headline: adviceText('coach.title'),
    remarks: [{ text: adviceText('coach.offer', { move: formatMove(board.size, move) }), tone: 'open' }],
    controls: (
      <div class="actions">
        <Button look="primary" onPress={takeBack}>
          {adviceText('coach.takeBack')}
        </Button>
        <Button onPress={() => game.advice.close()}>{adviceText('coach.playOn')}</Button>
      </div>
    ),
  };
}

function quiz({ advice }: LiveGame, topic: TopicOf<'quiz'>): Stage {
  const { mistake, positions, hasMissed } = topic;
  const { board, last } = positions[1];
  const explain = (wasFound: boolean): void => {
    advice.topic.value = { kind: 'reason', mistake, positions, wasFound };
  };
  return {
    scene: { board, last, isTrial: true },
    headline: adviceText('coach.why'),
    remarks: [
      hasMissed
        ? { text: adviceText('coach.notThose'), tone: 'warning' }
        : { text: adviceText('coach.question', { move: formatMove(board.size, mistake.move) }) },
    ],
    onPick(point) {
      if (pointsOf(mistake.flaw).includes(point)) explain(true);
      else advice.topic.value = { ...topic, hasMissed: true };
    },
    controls: (
      <div class="actions">
        <Button onPress={() => explain(false)}>{adviceText('coach.show')}</Button>
      </div>
    ),
  };
}

function reason(
  game: LiveGame,
  { mistake: { color, move, flaw }, wasFound }: TopicOf<'reason'>,
  played: Scene,
): Stage {
  const { size, cells } = played.board;
  return {
    scene: { ...played, marks: { focus: pointsOf(flaw).filter((stone) => cells[stone] === color) } },
    headline: adviceText('coach.why'),
    remarks: [
      {
        text: sentences(wasFound && adviceText('coach.right'), flaw && describeFlaw(size, color, move, flaw)),
      },
    ],
    controls: <BackToGame game={game} />,
  };
}

function Stay({ game, what }: { game: LiveGame; what: 'pass' | 'accept' }): VNode {
  return (
    <Button look="primary" onPress={() => game.advice.close()}>
      {adviceText(`${what}.stay`)}
    </Button>
  );
}

function BackToGame({ game }: { game: LiveGame }): VNode {
  return (
    <div class="actions">
      <Button look="primary" onPress={() => game.advice.close()}>
        {adviceText('back')}
      </Button>
    </div>
  );
}
