import { realpath } from 'node:fs/promises';
import { SingleBar } from 'cli-progress';
import { annotated } from '../coach/review/annotate.ts';
import type { Review } from '../coach/review/findings.ts';
import { type Line, lineOf } from '../coach/review/line.ts';
import { remarksOn } from '../coach/review/remarks.ts';
import { wholeReview } from '../coach/review/review.ts';
import { loadAnalysis } from '../engine/search/load-analysis.ts';
import { attempt } from '../gtp/fault.ts';
import { about, cliText } from '../messages/cli.ts';
import { cliReviewText } from '../messages/cli-review.ts';
import { reviewComments } from '../messages/remarks.ts';
import { describeProblem, sgfText } from '../messages/sgf.ts';
import { COLORS, type Color } from '../rules/color.ts';
import { ok, type Result, refuse } from '../rules/result.ts';
import { type ReadOptions, readGames, type SgfGame } from '../sgf/read.ts';
import { formatTree, mainLine } from '../sgf/tree.ts';
import { BAD_USAGE, fail, warn } from './exit.ts';
import { readInput, systemCause } from './input.ts';
import { saveFile, sgfToPrint } from './output.ts';
import { printableJson } from './printable.ts';
import { reviewAsJson, reviewAsText } from './review-report.ts';

interface ReviewOptions extends Pick<ReadOptions, 'encoding' | 'rules'> {
  readonly for?: Color;
  /** Counted from 1. */
  readonly game?: number;
  readonly sgf?: string;
  readonly json?: boolean;
  /** The words of the command that starts its analysis engine. */
  readonly katago?: readonly string[];
}

interface Picked {
  readonly game: SgfGame;
  readonly hasOthers: boolean;
}

export async function runReview(file: string, options: ReviewOptions): Promise<void> {
  const { sgf, json } = options;
  if (sgf === '-' && json) return fail(cliReviewText('both-print'), BAD_USAGE);
  const picked = await pickGame(file, options);
  if (!picked.ok) return fail(about(file, picked.error));
  const { game, hasOthers } = picked.value;
  if (hasOthers && sgf && (await isSameFile(file, sgf)))
    return fail(about(sgf, cliReviewText('would-lose-games')), BAD_USAGE);

  const line = lineOf(mainLine(game.root), game.position.terms);
  for (const warning of game.warnings) warn(about(file, describeProblem(warning)));
  if (game.declared.komi === null) warn(about(file, sgfText('no-komi')));
  if (hasOthers && !options.game) warn(about(file, cliReviewText('several-games')));
  if (line.turns.length < game.turns.length)
    warn(about(file, cliReviewText('too-long', { moves: line.turns.length })));

  // The bar is drawn only on a terminal, and fills in its own two placeholders.
  const bar = new SingleBar({
    format: cliReviewText('progress', { bar: '{bar}', percentage: '{percentage}' }),
    clearOnComplete: true,
    linewrap: true,
  });
  bar.start(1, 0);
  const reviewed = await reviewOf(line, options, (progress) => bar.update(progress));
  bar.stop();
  if (!reviewed.ok) return fail(reviewed.error);
  const review = reviewed.value;
  const remarks = remarksOn(line, review, options.for ? [options.for] : COLORS);

  const report = { game, line, review, remarks };
  if (sgf !== '-')
    console.log(json ? printableJson({ file, ...reviewAsJson(report) }) : reviewAsText(report));
  if (sgf === undefined) return;
  const text = formatTree(annotated(game.root, line, review, remarks, reviewComments(game.opening.size)));
  if (sgf === '-') process.stdout.write(sgfToPrint(text, file));
  else
    await saveFile(sgf, text).catch((error) =>
      fail(about(sgf, cliText('cannot-write', { cause: systemCause(error) }))),
    );
}

async function reviewOf(
  line: Line,
  { katago }: ReviewOptions,
  onProgress: (progress: number) => void,
): Promise<Result<Review, string>> {
  if (!katago) return ok(wholeReview(line, await loadAnalysis(), onProgress));
  const { reviewByKataGo } = await import('../katago/review.ts');
  const review = await attempt(reviewByKataGo(line, katago, onProgress));
  return review.ok
    ? review
    : refuse(cliText('engine.fault', { name: 'KataGo', fault: review.error.message }));
}

async function pickGame(
  file: string,
  { game: wanted = 1, encoding, rules }: ReviewOptions,
): Promise<Result<Picked, string>> {
  const bytes = await readInput(file);
  if (!bytes.ok) return bytes;
  const games = readGames(bytes.value, { encoding, rules });
  let number = 0;
  for (const game of games) {
    if (++number < wanted) continue;
    if (!game.ok) return refuse(describeProblem(game.error));
    return ok({ game: game.value, hasOthers: wanted > 1 || !games.next().done });
  }
  return refuse(cliReviewText('no-such-game', { wanted, last: number }));
}

async function isSameFile(a: string, b: string): Promise<boolean> {
  const [first, second] = await Promise.all([a, b].map((path) => realpath(path).catch(() => null)));
  return first !== null && first === second;
}
