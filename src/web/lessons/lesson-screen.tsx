import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { commonText } from '../../messages/common.ts';
import { courseText } from '../../messages/course.ts';
import { gameText } from '../../messages/game.ts';
import { sentences } from '../../messages/joining.ts';
import { lessonsText } from '../../messages/lessons.ts';
import { type Move, type Point, pointsAmong } from '../../rules/point.ts';
import { play } from '../../rules/position.ts';
import { Board } from '../board/board.tsx';
import { isFine } from '../board/magnifier.tsx';
import type { Device } from '../board/points.tsx';
import type { Scene } from '../board/scene.ts';
import { BoardPage } from '../board-page/board-page.tsx';
import { usePlayback } from '../board-page/use-playback.ts';
import { addressOf, goTo, type Route } from '../route.ts';
import { soundTurn } from '../sound.ts';
import { settings } from '../storage/settings.ts';
import { Button } from '../ui/button.tsx';
import { Page, TopBar } from '../ui/page.tsx';
import { refusalInWords } from '../words/game.ts';
import { type Attempt, answerAt, begin, choose, offersPass, rightAnswers } from './attempt.ts';
import { GameButton } from './course-game.tsx';
import { isDone, noteSolved, solvedIn } from './progress.ts';
import type { CourseGame, Lesson } from './task.ts';

/** Slow enough to follow a capture that one has never seen. */
const MILLISECONDS_A_MOVE = 800;

const CONTENTS: Route = { page: 'lessons' };

export function routeOf({ id }: Lesson): Route {
  return { page: 'lessons', path: [id] };
}

export function titleOf({ id }: Lesson): string {
  return courseText(`${id}.title`);
}

interface Props {
  readonly lesson: Lesson;
  readonly following?: Lesson;
}

export function LessonScreen({ lesson, following }: Props): VNode {
  const [attempt, setAttempt] = useState(() => begin(lesson.tasks[isDone(lesson) ? 0 : solvedIn(lesson)]));
  const [help, setHelp] = useState<'none' | 'offered' | 'shown'>('none');
  const [preview, setPreview] = useState<Point | null>(null);
  const [isOver, setOver] = useState(false);
  const { task, state, position, scenes } = attempt;
  const place = lesson.tasks.indexOf(task);
  const scene = scenes[usePlayback(scenes, MILLISECONDS_A_MOVE)];
  useEffect(() => {
    if (scene.last) soundTurn(scene.last);
  }, [scene.last]);
  if (isOver && lesson.game) return <GameOffer game={lesson.game} lesson={lesson} following={following} />;

  function advance(next: Attempt): void {
    if (next.state === 'solved') noteSolved(lesson, place + 1);
    if (next.state === 'failed' && task.kind !== 'ask') setHelp('offered');
    setPreview(null);
    setAttempt(next);
  }

  function goOn(): void {
    setHelp('none');
    if (place + 1 < lesson.tasks.length) setAttempt(begin(lesson.tasks[place + 1]));
    else if (lesson.game) setOver(true);
    else goTo(following ? routeOf(following) : CONTENTS, { replace: true });
  }

  const placesStone = (point: Point): boolean =>
    state === 'going' && task.kind === 'play' && play(position, point).ok;
  const answer = (move: Move): void => advance(answerAt(attempt, move));
  // Most of these boards are small enough for any finger, and need no second tap.
  const takesTwoTaps = (device: Device): boolean =>
    settings.value.confirm === 'always' || (settings.value.confirm === device && isFine(position.board.size));
  const onPick = (point: Point, device: Device): void =>
    takesTwoTaps(device) && point !== preview && placesStone(point) ? setPreview(point) : answer(point);
  const hints = help === 'shown' && state === 'going' ? rightAnswers(attempt) : [];
  const hinted: Scene = { ...scene, marks: { ...scene.marks, hint: pointsAmong(hints) } };
  const isLast = place + 1 === lesson.tasks.length;
  return (
    <BoardPage
      kind="lesson"
      size={position.board.size}
      bar={
        <TopBar title={titleOf(lesson)} back={CONTENTS}>
          <small class="lesson-place">
            {lessonsText('place', { task: place + 1, tasks: lesson.tasks.length })}
          </small>
        </TopBar>
      }
      board={
        <Board
          scene={hinted}
          coordinates={false}
          preview={preview}
          ghostAt={(point) => (placesStone(point) ? 'black' : null)}
          onPick={onPick}
        />
      }
    >
      <Words attempt={attempt} isPassHinted={hints.includes('pass')} isChosen={preview !== null} />
      <div class="actions">
        {state === 'going' && help !== 'none' && (
          <Button onPress={() => setHelp('shown')}>{lessonsText('showMe')}</Button>
        )}
        {state === 'going' && offersPass(task) && (
          <Button onPress={() => answer('pass')}>{gameText('pass')}</Button>
        )}
        {state === 'going' &&
          task.kind === 'ask' &&
          task.options.map((option) => (
            <Button key={option} onPress={() => advance(choose(attempt, task, option))}>
              {typeof option === 'number' ? option : commonText(`color.${option}`)}
            </Button>
          ))}
        {state === 'failed' && (
          <Button look="primary" onPress={() => setAttempt(begin(task))}>
            {lessonsText('again')}
          </Button>
        )}
        {state === 'solved' && (
          <Button look="primary" onPress={goOn}>
            {isLast && following && !lesson.game
              ? lessonsText('nextLesson', { title: titleOf(following) })
              : lessonsText('next')}
          </Button>
        )}
      </div>
    </BoardPage>
  );
}

function Words({
  attempt,
  isPassHinted,
  isChosen,
}: {
  attempt: Attempt;
  isPassHinted: boolean;
  isChosen: boolean;
}): VNode {
  const { task, state, verdict, refusal, answers } = attempt;
  const progress = task.kind === 'play' ? lessonsText('goOn') : lessonsText('keepLooking');
  const note = isChosen
    ? lessonsText('tapAgain')
    : isPassHinted
      ? lessonsText('justPass')
      : answers.length > 0 && progress;
  return (
    <div class="scrolling" role="status">
      {state === 'going' ? (
        <p>{courseText(`${task.id}.say`)}</p>
      ) : (
        <p class={`verdict ${state}`}>
          <b>{state === 'solved' ? lessonsText('right') : lessonsText('wrong')}</b>{' '}
          {verdict && courseText(verdict)}
        </p>
      )}
      {state === 'going' && (refusal || note) && (
        <p class={refusal ? 'note warning' : 'note'}>{refusal ? refusalInWords(refusal) : note}</p>
      )}
    </div>
  );
}

function GameOffer({ game, lesson, following }: Props & { game: CourseGame }): VNode {
  return (
    <Page title={lessonsText(`games.${game}.title`)} back={CONTENTS}>
      <section class="card course-start">
        <p>
          {sentences(lessonsText('finished', { title: titleOf(lesson) }), lessonsText(`games.${game}.about`))}
        </p>
        <GameButton game={game} isNext />
        <a class="button" href={addressOf(following ? routeOf(following) : CONTENTS)}>
          {following ? lessonsText('nextLesson', { title: titleOf(following) }) : lessonsText('allLessons')}
        </a>
      </section>
    </Page>
  );
}
