// What a lesson is made of. The learner is always Black. Points are named as on the board's edge, and a line
// is a run of moves by the two sides in turn, such as `C3 D4 pass`.

interface Setting {
  /** A sentence or two, which end in what to do. */
  readonly say: string;
  /** As `parseDiagram` reads it. */
  readonly board: string;
  /** A line that is played before the learner's turn. It ends with a move by White. */
  readonly before?: string;
  /** A stone of each chain that the task is about. They are ringed. */
  readonly marked?: string;
  readonly komi?: number;
  /** What is said once the task is solved. */
  readonly done: string;
}

/** What a solution achieves and no refutation does. The tests hold every line to it. */
export type Goal =
  /** Nothing that the rules could check: the task only asks for a certain point. */
  | 'place'
  /** The marked chains become one. */
  | 'connect'
  /** Black captures, and loses no more than White does. */
  | 'capture'
  /** The marked chain is left with one liberty. */
  | 'atari'
  /** No black chain is left in atari, and none is lost. */
  | 'save'
  /** The marked chain cannot be captured. */
  | 'live'
  /** The marked chain cannot avoid capture. */
  | 'kill'
  /** No point is left open, and Black has as many as can be had. */
  | 'finish';

/** Play the right move, or a few. */
export interface PlayTask extends Setting {
  readonly kind: 'play';
  readonly goal: Goal;
  /** Each line begins and ends with a move by the learner. A task offers Pass if one of its lines names it. */
  readonly solutions: readonly string[];
  /** A line that is played after the solution, from White's answer on, to show that it works. */
  readonly proof?: string;
  /**
   * Refutations, and what is said of each. The first that fits the learner's moves is played to its end. `*`
   * stands for any move. Where a line ends with the wrong move itself, the right point is shown instead.
   */
  readonly wrong: Readonly<Record<string, string>>;
}

/** Tap every point of a kind. A wrong tap is refuted by the rules themselves: see `attempt.ts`. */
export interface FindTask extends Setting {
  readonly kind: 'find';
  readonly seek: 'liberty' | 'forbidden' | 'eye' | 'false-eye' | 'dead';
  readonly answer: string;
  readonly wrong: string;
}

/** Choose an answer. Right or wrong, the board then shows how to work it out. */
export interface AskTask extends Setting {
  readonly kind: 'ask';
  readonly about: 'liberties' | 'score' | 'winner';
  readonly options: readonly string[];
  readonly answer: string;
  readonly wrong: string;
}

export type Task = PlayTask | FindTask | AskTask;

export type CourseGame = 'capture-go' | 'first-game';

export interface Lesson {
  /** Part of the lesson's address, and the key of its stored progress. */
  readonly id: string;
  readonly title: string;
  readonly tasks: readonly Task[];
  /** A game against the gentlest bot, which is offered at the end. */
  readonly game?: CourseGame;
}
