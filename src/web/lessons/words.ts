// The words of the tasks themselves are in `course/`.
import { some } from '../words/app.ts';

export const LESSONS = {
  title: 'Learn to play',
  about: 'All the rules of Go, played on the board. It takes about fifteen minutes.',
  start: 'Start',
  resume: (title: string): string => `Continue: ${title}`,
  progress: 'Tasks solved',
  tasks: (count: number): string => some(count, 'task'),
  solvedOf: (solved: number, all: number): string => `${solved} of ${all}`,
  done: 'Done',
  unsaved: 'This browser is not letting Skipstone save, so your progress lasts until you close the tab.',

  place: (task: number, tasks: number): string => `Task ${task} of ${tasks}`,
  right: 'Right.',
  wrong: 'Not quite.',
  goOn: 'Good. White has answered: go on.',
  keepLooking: 'Good. There is more to find.',
  justPass: 'The answer is to pass.',
  next: 'Next',
  again: 'Try again',
  showMe: 'Show me',

  finished: (title: string): string => `You have finished “${title}”.`,
  nextLesson: (title: string): string => `Next: ${title}`,
  allLessons: 'All lessons',
  games: {
    'capture-go': {
      title: 'A game of Capture Go',
      about: 'You know enough for a real game: whoever captures first wins.',
      play: 'Play Capture Go',
    },
    'first-game': {
      title: 'Your first game',
      about: 'A whole game on a small board, against a gentle opponent. The app does the counting.',
      play: 'Play your first game',
    },
  },
};
