import type { Refusal } from '../../table/commands.ts';
import { PASSES_FOR_A_CALL } from '../../table/limits.ts';
import { some } from './app.ts';

export const GAME = {
  you: 'You',
  title: 'Game',
  panel: 'The game now',
  captured: (stones: number): string => some(stones, 'capture'),
  clockOf: (color: string): string => `${color}’s clock`,

  yourTurn: 'Your turn',
  turnOf: (name: string): string => `${name} to play`,
  thinking: (name: string): string => `${name} is thinking…`,
  toPlace: (stones: number): string => `Place ${some(stones, 'handicap stone')}`,
  paused: 'Paused',
  examining: 'The referee is looking at the board…',
  playingOut: 'The referee is closing the borders…',
  calledBy: (name: string): string => `${name} called the referee…`,

  played: (name: string, point: string): string => `${name} played ${point}.`,
  passed: (name: string): string => `${name} passed.`,
  took: (name: string, stones: number): string => `${name} captured ${some(stones, 'stone')}.`,
  gaveUp: (name: string, stones: number): string => `${name} gave up ${some(stones, 'stone')}.`,
  says: (name: string, reason: string): string => `${name}: “${reason}”`,
  firstMove: 'Put a stone where two lines cross. Try to wall off more of the board than your opponent.',
  confirmHelp: (point: string): string => `Tap ${point} again to play there.`,
  botPassed: (name: string): string =>
    `${name} passed: it thinks the game is over. Pass too, and the board is counted.`,
  personPassed: (name: string): string => `${name} passed. Pass too, and the board is counted.`,
  captureFirst: 'Under these rules every stone counts, so capture dead stones first.',
  stillOpen: 'The game is not finished: the points marked ◆ are still open.',
  nothingOpen: 'The borders are closed now. Pass when you are done.',
  notDecided: 'The referee says that the game is not decided yet, so play goes on.',
  openPoints: 'The points marked ◆ are still open.',
  mayCall: (name: string): string =>
    `${name} passed three times, and may call the referee to end a game that is won.`,
  danger: (stones: number, point: string): string =>
    stones === 1
      ? `Your stone has one liberty left, at ${point} (atari).`
      : `${stones} of your stones have one liberty left, at ${point} (atari).`,
  chance: (stones: number, point: string): string => `You can capture ${some(stones, 'stone')} at ${point}.`,
  otherTab: 'This game is also open in another tab. Both show the same moves.',
  trouble: {
    bot: 'The bot stopped working. No move is lost.',
    referee: 'The referee stopped working. No move is lost.',
    journal:
      'This tab cannot follow the saved game, perhaps because another has a newer version. No move is lost.',
  },

  pass: 'Pass',
  undo: 'Undo',
  confirm: 'Confirm',
  call: 'Call the referee',
  pause: 'Pause',
  unpause: 'Continue',
  retry: 'Try again',
  menu: 'Game menu',
  drawer: (title: string, unread: number): string => (unread > 0 ? `${title}, ${unread} new` : title),
  download: 'Download SGF',
  resign: 'Resign',
  resignAs: (name: string): string => `${name} resigns`,
  resignTitle: 'Give up this game?',
  resignHelp: 'Resigning ends the game as a loss, without a count.',
  keepPlaying: 'Keep playing',

  cannotOpen: {
    missing: 'This game is not on this device. Games are kept only in the browser that played them.',
    'newer-version': 'This game was saved by a newer version of Skipstone. Update the app to open it.',
    damaged: 'The saved copy of this game is damaged, so it cannot be opened. It has been left as it is.',
  },
};

export const REFUSALS: Readonly<Record<Refusal, string>> = {
  occupied: 'There is a stone there already. Choose an empty point.',
  suicide: 'Your stone would have no liberties there, and capture nothing (suicide). Choose another point.',
  ko: 'You cannot take back at once, or it could go on for ever (ko). Play elsewhere first.',
  repetition: 'That would bring back an earlier position (superko). Play elsewhere first.',
  'off-board': 'That is off the board. Choose a point where lines meet.',
  'not-allowed': 'That cannot be done in this game.',
  'game-over': 'The game is over. Start a new one to play again.',
  'stale-turn': 'The game has moved on. Look at the board and try again.',
  'too-late': 'The time for that has run out.',
  'not-now': 'That cannot be done just now. Wait a moment.',
  'not-your-turn': 'It is not your turn yet. Wait for the reply.',
  paused: 'The game is paused. Press Continue first.',
  'must-place': 'Place all the handicap stones first.',
  'rated-game': 'A rated game does not allow that.',
  'nothing-to-undo': 'There is no move to take back yet.',
  'no-stone': 'Tap a stone to mark it dead or alive.',
  'provably-alive': 'These stones have two eyes and can never be captured, so they cannot be marked dead.',
  'too-many-marks': 'The marks have changed too often. Accept them, play on, or ask the referee.',
  'marks-changed': 'The marks have just changed. Look again before you accept.',
  'no-resumptions-left': 'You have already played on once. Accept the marks, or ask the referee.',
  'calls-off': 'Calls to the referee are switched off in this game. Play it to the end.',
  'too-few-passes': `You can call the referee once ${PASSES_FOR_A_CALL} of your passes have been answered by a stone.`,
  'too-soon': 'It is too soon for that. Give your opponent more time.',
  'bad-reason': 'A ruling needs a short reason.',
  'hopeless-aim': 'A disc aimed there has nowhere to land. Aim at or beside a free point.',
  'crew-game': 'A game with a crew has no undo.',
  'must-propose': 'Propose the move to your crew first.',
  'already-proposed': 'You have proposed a move already. Wait for the verdict.',
  'verdict-given': 'The verdict is given, so the list is closed until your next turn.',
  'bad-message': 'That message is empty or too long.',
  'too-many-messages': 'This game has no room for more messages.',
  'line-too-long': 'That line is too long. Take some moves back.',
};
