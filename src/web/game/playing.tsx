import type { VNode } from 'preact';
import { type Color, opponent } from '../../rules/color.ts';
import { formatMove, type Move, type Point } from '../../rules/point.ts';
import { play } from '../../rules/position.ts';
import type { Device } from '../board/points.tsx';
import { settings } from '../storage/settings.ts';
import { Button } from '../ui/button.tsx';
import { GAME } from '../words/game.ts';
import { headline, MOST_REMARKS, remarks } from './commentary.ts';
import type { LiveGame } from './live-game.ts';
import type { Stage } from './stage.tsx';

/** The colour that a tap on the board plays for. */
function moverOf({ view, you }: LiveGame): Color {
  return you ?? view.value.record.toPlay;
}

function mayMove(game: LiveGame): boolean {
  const { phase, paused, record } = game.view.value;
  return (
    (phase.kind === 'playing' || phase.kind === 'placing') && !paused && game.seats.includes(record.toPlay)
  );
}

function sendMove(game: LiveGame, move: Move): void {
  void game.send(moverOf(game), { type: 'play', turn: game.view.value.turn, move });
}

export function playingStage(game: LiveGame): Stage {
  const view = game.view.value;
  const position = game.position.value;
  const preview = game.preview.value;
  const said = remarks({
    view,
    position,
    seats: game.seats,
    openAfterPass: game.openAfterPass.value,
    wants: settings.value,
  });
  const help = preview === null ? [] : [{ text: GAME.confirmHelp(formatMove(position.board.size, preview)) }];
  const ghostAt = (point: Point): Color | null =>
    mayMove(game) && play(position, point).ok ? position.toPlay : null;

  function onPick(point: Point, device: Device): void {
    const { confirm } = settings.value;
    const takesTwoTaps = confirm === 'always' || confirm === device;
    // A move that will be refused is sent at once, so that the reason comes with the first tap.
    if (takesTwoTaps && point !== game.preview.value && ghostAt(point)) {
      game.refusal.value = null;
      game.preview.value = point;
    } else sendMove(game, point);
  }

  return {
    scene: {
      board: position.board,
      last: position.last,
      marks: Object.assign({}, ...said.map(({ marks }) => marks)),
    },
    headline: headline(view, game.seats),
    remarks: [...help, ...said].slice(0, MOST_REMARKS),
    controls: game.seats.length > 0 && <PlayControls game={game} />,
    ghostAt,
    onPick: game.seats.length > 0 ? onPick : undefined,
  };
}

function PlayControls({ game }: { game: LiveGame }): VNode {
  const { turn, rights, paused, phase, passStops, record } = game.view.value;
  const preview = game.preview.value;
  const mover = moverOf(game);
  const undoer = game.you ?? (record.turns.length > 0 ? opponent(record.toPlay) : 'black');
  const caller = [mover, ...game.seats].find((color) => rights[color].callReferee);
  if (paused)
    return (
      <div class="actions">
        <Button look="primary" onPress={() => game.send(mover, { type: 'unpause' })}>
          {GAME.unpause}
        </Button>
      </div>
    );
  // Pass and Confirm keep to opposite ends, and never trade places.
  return (
    <>
      {caller && (
        <Button onPress={() => game.send(caller, { type: 'call-referee', turn })}>{GAME.call}</Button>
      )}
      <div class="actions">
        <Button
          look={passStops && mayMove(game) && preview === null ? 'primary' : undefined}
          unavailable={!mayMove(game) || phase.kind === 'placing'}
          onPress={() => sendMove(game, 'pass')}
        >
          {GAME.pass}
        </Button>
        <Button
          repeats
          unavailable={!rights[undoer].undo}
          onPress={() => game.send(undoer, { type: 'undo', turn })}
        >
          {GAME.undo}
        </Button>
        <span class={`confirm ${settings.value.confirm} ${preview === null ? '' : 'wanted'}`}>
          <Button
            look="primary"
            unavailable={preview === null}
            onPress={() => preview !== null && sendMove(game, preview)}
          >
            {GAME.confirm}
          </Button>
        </span>
      </div>
    </>
  );
}
