import { useEffect } from 'preact/hooks';
import { describeMargin, remarkSentences } from '../../../messages/remarks.ts';
import { reviewText } from '../../../messages/review.ts';
import { storyText } from '../../../messages/story.ts';
import { useNumberedLine } from '../../board/use-numbered-line.ts';
import type { Stage } from '../../game/stage.tsx';
import { Button } from '../../ui/button.tsx';
import type { ReviewedGame } from '../reviewed-game.ts';
import { remarkScene, reviewScene } from '../scene.ts';
import { LessonLink } from './lesson-link.tsx';
import { momentStage, NextButton } from './moment-stage.tsx';

/** The review as a story. Null while the game is being studied freely. */
export function useStoryStage(reviewed: ReviewedGame): Stage | null {
  const { story, explorer, analysis, source } = reviewed;
  const isTelling = reviewed.isTelling.value && !analysis.hasFailed.value;
  const isReady = analysis.review.value.progress === 1;
  const { chapter, beat } = story;
  const played = useNumberedLine('positions' in beat ? beat.positions : null);
  // The study is always at the story's place, so that one tap leads there.
  const after = (isReady && chapter ? chapter : { after: Infinity }).after;
  useEffect(() => void (isTelling && explorer.toMove(after)), [isTelling, after]);

  if (!isTelling) return null;
  if (!isReady) return waiting(reviewed);
  if (!chapter) return ending(reviewed);
  if (chapter.kind === 'mistake') return momentStage({ story, moment: chapter, reader: source.side, played });
  const position = story.positionOf(chapter);
  return {
    scene: remarkScene(position, chapter),
    headline: storyText(chapter.kind === 'praise' ? 'wellPlayed' : 'luck'),
    remarks: remarkSentences(position.board.size, chapter, source.side).map((text) => ({ text })),
    controls: (
      <div class="actions">
        <NextButton story={story} />
      </div>
    ),
  };
}

function waiting(reviewed: ReviewedGame): Stage {
  return {
    scene: { board: reviewed.explorer.step.value.position.board },
    headline: storyText('waiting'),
    remarks: [{ text: reviewText('working') }],
    controls: (
      <div class="actions">
        <Button onPress={() => reviewed.study()}>{storyText('study')}</Button>
      </div>
    ),
  };
}

function ending(reviewed: ReviewedGame): Stage {
  const { story, appraisal, game } = reviewed;
  const { moments } = story;
  const found = moments.filter(({ after }) => story.found.value.has(after)).length;
  const standing = appraisal && !game.position.terms.captureGo;
  return {
    scene: reviewScene(reviewed),
    headline: standing ? describeMargin(appraisal.margin) : storyText('end.title'),
    remarks: [
      {
        text:
          moments.length > 0
            ? storyText('end.found', { found, moments: moments.length })
            : storyText('end.none'),
      },
    ],
    controls: (
      <>
        <div class="links">
          {[...new Set(moments.map(({ theme }) => theme))].map((theme) => (
            <LessonLink key={theme} theme={theme} />
          ))}
        </div>
        <div class="actions">
          {story.chapters.value.length > 0 && (
            <Button onPress={() => story.turnTo(0)}>{storyText('end.again')}</Button>
          )}
          <Button look="primary" onPress={() => reviewed.study()}>
            {storyText('study')}
          </Button>
        </div>
      </>
    ),
  };
}
