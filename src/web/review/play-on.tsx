import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Position } from '../../rules/position.ts';
import { faultOf } from '../../table/setup.ts';
import { setupFrom } from '../game/setups.ts';
import { startGame } from '../game/start.ts';
import { route } from '../route.ts';
import { loadShelf } from '../storage/shelf.ts';
import { Button } from '../ui/button.tsx';
import { REVIEW } from './words.ts';

/** Starts a game in which the user is to move, against the bot that suits them. */
export function PlayOn({ position, look }: { position: Position; look?: 'primary' }): VNode {
  const [refused, setRefused] = useState<Position | null>(null);
  async function start(): Promise<void> {
    const setup = setupFrom(position, (await loadShelf()).suggestion.bot);
    if (faultOf(setup)) setRefused(position);
    else await startGame(setup, { from: route.value });
  }
  return refused === position ? (
    <p class="warning" role="alert">
      {REVIEW.cannotPlayOn}
    </p>
  ) : (
    <Button look={look} onPress={start}>
      {REVIEW.playOn}
    </Button>
  );
}
