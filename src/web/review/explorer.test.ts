import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { formatDiagram } from '../../rules/diagram.ts';
import { unwrap } from '../../rules/result.ts';
import { readGame } from '../../sgf/read.ts';
import { formatTree, mainLine } from '../../sgf/tree.ts';
import { Explorer } from './explorer.ts';

const FORKED = '(;SZ[5];B[cc](;W[bb];C[A pause];B[dd])(;W[db];B[bd])(;W[cc]))';

function open(sgf) {
  const { root, position } = unwrap(readGame(sgf));
  const explorer = new Explorer(mainLine(root), position.terms);
  const here = () => formatTree({ properties: explorer.step.value.node.properties, children: [] }).trim();
  return { root, explorer, here };
}

describe('walking through a record', () => {
  it('switches between variations, and stays in the one last visited', () => {
    const { explorer, here } = open(FORKED);
    explorer.forward(2);
    explorer.switchVariation(1);
    expect([here(), explorer.isInGame]).toEqual(['(;W[db])', false]);
    explorer.back(Infinity);
    explorer.forward(Infinity);
    expect(here()).toBe('(;B[bd])');
    explorer.toMove(2);
    expect([explorer.comment, explorer.isInGame]).toEqual(['A pause', true]);
  });

  it('stops before a faulty variation and says why, but lets the keys get past it', () => {
    const { explorer, here } = open(FORKED);
    explorer.forward();
    explorer.enter(explorer.branches[2].node);
    expect([here(), explorer.trouble.value.code]).toEqual(['(;B[cc])', 'occupied']);
    explorer.forward();
    explorer.switchVariation(-1);
    expect(here()).toBe('(;W[db])');
  });

  it('keeps the ko after a step back', () => {
    const { explorer } = open('(;SZ[5]AB[ba][ab][bc]AW[ca][bb][db][cc];B[cb];W[ee])');
    explorer.toMove(2);
    explorer.back();
    explorer.play(6);
    expect(explorer.trouble.value).toBe('ko');
  });
});

describe('editing a record', () => {
  it('follows a known move, and makes one variation of a run of set-up stones', () => {
    const { root, explorer, here } = open('(;SZ[5];B[cc];W[bb])');
    explorer.play(12);
    expect(explorer.edits.value).toBe(0);
    explorer.setUp(0, 'white');
    explorer.setUp(12, null);
    explorer.setUp(1, 'black');
    explorer.setUp(1, null);
    explorer.setComment('a ] and a \\');
    expect(here()).toBe('(;AW[aa]PL[W]AE[cc]C[a \\] and a \\\\])');
    expect(root.children[0].children).toHaveLength(2);
    explorer.remove();
    explorer.remove();
    expect(formatTree(root)).toContain(';B[cc];W[bb])');
  });

  it('never changes the game, and what is on the board is what the saved file gives', () => {
    const point = fc.nat(24);
    const action = fc.oneof(
      fc.tuple(fc.constant('play'), point),
      fc.tuple(fc.constant('setUp'), point, fc.constantFrom('black', 'white', null)),
      fc.tuple(fc.constantFrom('back', 'forward', 'toMove'), fc.nat(3)),
      fc.tuple(fc.constant('switchVariation'), fc.constantFrom(1, -1)),
      fc.tuple(fc.constantFrom('remove', 'backToGame')),
    );
    const property = fc.property(fc.array(action, { maxLength: 30, size: 'max' }), (actions) => {
      const { root, explorer } = open(FORKED);
      const game = mainLine(root);
      for (const [name, ...values] of actions) explorer[name](...values);
      expect(mainLine(root).slice(0, game.length)).toEqual(game);
      let branch = [];
      for (let at = explorer.step.value; at; at = at.parent) branch = [{ ...at.node, children: branch }];
      const saved = unwrap(readGame(formatTree(branch[0]))).position;
      const { board, toPlay } = explorer.step.value.position;
      expect([formatDiagram(saved.board), saved.toPlay]).toEqual([formatDiagram(board), toPlay]);
    });
    fc.assert(property);
  });
});
