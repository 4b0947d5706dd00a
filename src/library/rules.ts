// `skipstone/rules`
export { type Board, type Cell, chainAt, libertiesOf } from '../rules/board.ts';
export { type Color, opponent } from '../rules/color.ts';
export { type Count, count, formatMargin } from '../rules/count.ts';
export { formatDiagram } from '../rules/diagram.ts';
export { canAim, type Landing, landings, throwDisc } from '../rules/frisbee.ts';
export { formatMove, type Move, type Point, parseMove, type Size } from '../rules/point.ts';
export {
  type Frisbee,
  type Illegal,
  legalPoints,
  type Position,
  play,
  type Terms,
  type Turn,
} from '../rules/position.ts';
export { type GameRecord, positionOf, recordOf } from '../rules/record.ts';
export { type Result, unwrap } from '../rules/result.ts';
export type { RulesName } from '../rules/rule-set.ts';
export { type GameChoices, newGame } from './new-game.ts';
