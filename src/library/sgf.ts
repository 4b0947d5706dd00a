// `skipstone/sgf`
export { describeProblem, type SgfError, type SgfWarning } from '../sgf/problem.ts';
export { type ReadOptions, readGame, readGames, type SgfGame } from '../sgf/read.ts';
export { formatTree, type SgfNode } from '../sgf/tree.ts';
export { type GameInfo, writeSgf } from '../sgf/write.ts';
