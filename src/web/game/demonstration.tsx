// "Show me": a dead group is captured on a copy of the board.
import { useEffect, useState } from 'preact/hooks';
import type { DeadGroup } from '../../rules/findings.ts';
import type { Turn } from '../../rules/position.ts';
import { positionOf } from '../../rules/record.ts';
import { Button } from '../ui/button.tsx';
import { COLOR_NAMES } from '../words/app.ts';
import { DEMO } from '../words/ending.ts';
import { lastMoveInWords } from './commentary.ts';
import type { LiveGame } from './live-game.ts';
import type { Stage } from './stage.tsx';

/** Milliseconds a move. */
const PACE = 1100;

const SIDES = { players: { black: { name: COLOR_NAMES.black }, white: { name: COLOR_NAMES.white } } };

export function useDemonstration(game: LiveGame, group: DeadGroup | null, close: () => void): Stage | null {
  const { record } = game.view.value;
  const [turns, setTurns] = useState<readonly Turn[] | null>(null);
  const [step, setStep] = useState(0);

  useEffect(() => {
    if (!group) return undefined;
    let isWanted = true;
    game.thinker
      .showCapture(record, group)
      .catch(() => [])
      .then((found) => isWanted && setTurns(found));
    return () => {
      isWanted = false;
      setTurns(null);
      setStep(0);
    };
  }, [group]);

  useEffect(() => {
    if (!turns || step >= turns.length) return undefined;
    const timer = setTimeout(() => setStep(step + 1), PACE);
    return () => clearTimeout(timer);
  }, [turns, step]);

  if (!group) return null;
  const position = positionOf({ ...record, turns: [...record.turns, ...(turns ?? []).slice(0, step)] });
  const { board, last } = position;

  function story(owner: DeadGroup['color']): string {
    if (!turns) return DEMO.looking;
    if (turns.length === 0) return DEMO.notFound;
    if (step === 0) return DEMO.intro(owner);
    return `${lastMoveInWords(SIDES, position)} ${step === turns.length ? DEMO.done : ''}`.trim();
  }

  return {
    scene: {
      board,
      last,
      marks: { focus: group.stones.filter((point) => board.cells[point] === group.color) },
    },
    headline: DEMO.title,
    remarks: [{ text: story(group.color) }],
    controls: (
      <div class="actions">
        <Button unavailable={step === 0} onPress={() => setStep(0)}>
          {DEMO.again}
        </Button>
        <Button look="primary" onPress={close}>
          {DEMO.back}
        </Button>
      </div>
    ),
  };
}
