import type { VNode } from 'preact';
import type { Theme } from '../../../coach/reasons.ts';
import { storyText } from '../../../messages/story.ts';
import type { Lesson } from '../../lessons/task.ts';
import { addressOf } from '../../route.ts';

const LESSONS: Readonly<Record<Theme, Lesson['id']>> = {
  atari: 'atari',
  capture: 'capturing',
  ladder: 'ladders',
  trap: 'nets',
  cut: 'cutting',
  eyes: 'life',
  border: 'borders',
  fight: 'urgent',
  size: 'urgent',
};

export function LessonLink({ theme }: { theme: Theme }): VNode {
  return (
    <a class="button quiet" href={addressOf({ page: 'lessons', path: [LESSONS[theme]] })}>
      {storyText('lesson', { theme: storyText(`themes.${theme}`) })}
    </a>
  );
}
