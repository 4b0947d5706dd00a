import { type ByColor, type Color, initial, opponent } from '../rules/color.ts';
import type { DiceProof } from '../rules/dice.ts';
import type { Move, Point } from '../rules/point.ts';
import type { GameRecord } from '../rules/record.ts';
import type { RulesName } from '../rules/rule-set.ts';
import { formatTree, type Properties, type SgfNode } from './tree.ts';
import { encodeMove, encodeSize, encodeText } from './values.ts';
import { writeThrow, writeVariants } from './variants.ts';

/** What a file says of one turn. */
export interface Remark {
  readonly comment?: string;
  /** A variation of one node, in place of the turn. */
  readonly alternative?: { readonly move?: Move; readonly comment: string };
}

/** What a file may say of a game besides its moves. */
export interface GameInfo {
  readonly black?: string;
  readonly white?: string;
  /** As SGF has it: `B+3.5`, `W+R`, `B+T`, `0` for a draw, `Void` for no result. */
  readonly result?: string;
  /** `YYYY-MM-DD`. */
  readonly date?: string;
  /** The main time, and the overtime in words, such as `3x30 byo-yomi`. */
  readonly clock?: { readonly mainSeconds: number; readonly overtime?: string };
  readonly comment?: string;
  /** Each player's points at the end. A stone on a point of the opponent's is thereby marked dead. */
  readonly territory?: ByColor<readonly Point[]>;
  readonly dice?: DiceProof | null;
  /** By turn. The comment of one more is put after the last turn. */
  readonly remarks?: readonly Remark[];
}

/** The AP property of our own files. Its number is that of the way we write them. */
export const OWN_APPLICATION = 'Skipstone:1';

const RULES_VALUES: Readonly<Record<RulesName, string>> = {
  chinese: 'Chinese',
  japanese: 'Japanese',
  aga: 'AGA',
  'new-zealand': 'NZ',
  'tromp-taylor': 'Tromp-Taylor',
};

/** A game as FF[4] text, to be saved as UTF-8. */
export function writeSgf({ terms, setup, turns, toPlay }: GameRecord, info: GameInfo = {}): string {
  const points = (list: readonly Point[] = []): string[] => list.map((at) => encodeMove(terms.size, at));
  const text = (value?: string | number): string[] =>
    value === undefined || value === '' ? [] : [encodeText(String(value))];
  const stone = (color: Color, move?: Move): Properties =>
    move === undefined ? {} : { [initial(color)]: [encodeMove(terms.size, move)] };
  const { remarks = [] } = info;
  const first = turns[0]?.color ?? toPlay;
  const startsPlainly = first === 'black' && setup.black.length + setup.white.length === 0;

  const line: Properties[] = [
    {
      GM: ['1'],
      FF: ['4'],
      CA: ['UTF-8'],
      AP: [OWN_APPLICATION],
      SZ: [encodeSize(terms.size)],
      RU: [RULES_VALUES[terms.rules]],
      KM: text(terms.komi),
      HA: terms.handicap > 0 ? text(terms.handicap) : [],
      PB: text(info.black),
      PW: text(info.white),
      RE: text(info.result),
      DT: text(info.date),
      TM: text(info.clock?.mainSeconds),
      OT: text(info.clock?.overtime),
      ...writeVariants(terms, info.dice),
      C: text(info.comment),
      AB: points(setup.black),
      AW: points(setup.white),
      PL: startsPlainly ? [] : [initial(first)],
    },
    ...turns.map((turn, index) => ({
      ...stone(turn.color, turn.move),
      ...writeThrow(terms.size, turn),
      C: text(remarks[index]?.comment),
    })),
  ];
  const last = turns.at(-1);
  if (last && toPlay !== opponent(last.color)) line.push({ PL: [initial(toPlay)] });
  const afterword = remarks[turns.length]?.comment;
  if (afterword) line.push({ C: text(afterword) });
  Object.assign(line[line.length - 1], {
    TB: points(info.territory?.black),
    TW: points(info.territory?.white),
  });

  const variationsOf = (index: number): SgfNode[] => {
    const other = turns[index] && remarks[index]?.alternative;
    if (!other) return [];
    return [
      { properties: { ...stone(turns[index].color, other.move), C: text(other.comment) }, children: [] },
    ];
  };
  const [root] = line.reduceRight<SgfNode[]>(
    (children, properties, depth) => [{ properties, children }, ...variationsOf(depth - 1)],
    [],
  );
  return formatTree(root);
}
