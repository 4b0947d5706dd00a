import { initial } from '../../rules/color.ts';
import { mainLine, type Properties, type SgfNode } from '../../sgf/tree.ts';
import { decodeText, encodeMove, encodeText } from '../../sgf/values.ts';
import type { Review } from './findings.ts';
import type { RecordedLine } from './line.ts';
import type { Remark } from './remarks.ts';

/** The words that go into the record, each on one line. */
export interface Comments {
  onRemark(remark: Remark): string;
  readonly onBetterMove: string;
}

/** Begins each line that a review adds to a comment, so that a later review replaces it and nothing else. */
const SIGNATURE = 'Skipstone: ';

/** FF[4] allows a move only one of these. */
const JUDGEMENTS = ['BM', 'DO', 'IT', 'TE'];

const JUDGEMENT_OF: Readonly<Record<Remark['kind'], Properties>> = {
  mistake: { BM: ['1'] },
  praise: { TE: ['1'] },
  luck: {},
};

/**
 * A copy of a record with the review in it: Black's margin after each move as `V`, each remark as a comment, and each
 * better move as a variation. The record's own comments, judgements and variations stay.
 */
export function annotated(
  root: SgfNode,
  line: RecordedLine,
  review: Review,
  remarks: readonly Remark[],
  comments: Comments,
): SgfNode {
  const { size } = line.positions[0].board;
  const originals = mainLine(root);
  const copies = originals.map(
    (node): SgfNode => ({ properties: { ...node.properties }, children: [...node.children] }),
  );
  const turnAt = new Map(line.nodes.map((node, after) => [node, after]));

  copies.forEach((node, depth) => {
    const parent: SgfNode | undefined = copies[depth - 1];
    if (parent) parent.children[0] = node;
    const after = turnAt.get(originals[depth]);
    if (after === undefined) return;
    const { properties } = node;
    const margin = review.appraisals[after + 1]?.margin;
    if (margin !== undefined) properties.V = [margin.toFixed(1)];
    const remark = remarks.find((candidate) => candidate.after === after);
    if (!remark) return;
    properties.C = signed(properties.C, comments.onRemark(remark));
    if (!JUDGEMENTS.some((name) => name in properties)) Object.assign(properties, JUDGEMENT_OF[remark.kind]);

    // A variation would leave out any stones that this node sets up.
    if (remark.better === undefined || !parent || properties.AB || properties.AW || properties.AE) return;
    const [name, value] = [initial(remark.color), encodeMove(size, remark.better)];
    if (parent.children.some((sibling) => sibling.properties[name]?.[0] === value)) return;
    parent.children.push({
      properties: { [name]: [value], C: signed([], comments.onBetterMove) },
      children: [],
    });
  });
  return copies[0];
}

function signed(comment: readonly string[] | undefined, text: string): string[] {
  const own = (comment ?? [])
    .flatMap((value) => decodeText(value).split('\n'))
    .filter((row) => !row.startsWith(SIGNATURE));
  return [encodeText([...own, SIGNATURE + text].join('\n'))];
}
