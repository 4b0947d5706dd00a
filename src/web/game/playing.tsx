import type { VNode } from 'preact';
import { type Color, opponent } from '../../rules/color.ts';
import { formatMove, type Move, type Point } from '../../rules/point.ts';
import { play } from '../../rules/position.ts';
import type { Device } from '../board/points.tsx';
import { settings } from '../storage/settings.ts';
import { Button } from '../ui/button.tsx';
import { GAME } from '../words/game.ts';
import { headline, MOST_REMARKS, remarks } from './commentary.ts';
import { people, solePerson } from './seats.ts';
import type { Session } from './session.ts';
import type { Stage } from './stage.tsx';

/** The colour that a tap on the board plays for. */
function moverOf({ view }: Session): Color {
  return solePerson(view.value.setup) ?? view.value.record.toPlay;
}

function mayMove(session: Session): boolean {
  const { phase, paused, record } = session.view.value;
  return (
    (phase.kind === 'playing' || phase.kind === 'placing') && !paused && record.toPlay === moverOf(session)
  );
}

function sendMove(session: Session, move: Move): void {
  void session.send(moverOf(session), { type: 'play', turn: session.view.value.turn, move });
}

export function playingStage(session: Session): Stage {
  const view = session.view.value;
  const position = session.position.value;
  const preview = session.preview.value;
  const said = remarks({ view, position, openAfterPass: session.openAfterPass.value, wants: settings.value });
  const help = preview === null ? [] : [{ text: GAME.confirmHelp(formatMove(position.board.size, preview)) }];
  const ghostAt = (point: Point): Color | null =>
    mayMove(session) && play(position, point).ok ? position.toPlay : null;

  function onPick(point: Point, device: Device): void {
    const { confirm } = settings.value;
    const takesTwoTaps = confirm === 'always' || confirm === device;
    // A move that will be refused is sent at once, so that the reason comes with the first tap.
    if (takesTwoTaps && point !== session.preview.value && ghostAt(point)) {
      session.refusal.value = null;
      session.preview.value = point;
    } else sendMove(session, point);
  }

  return {
    scene: {
      board: position.board,
      last: position.last,
      marks: Object.assign({}, ...said.map(({ marks }) => marks)),
    },
    headline: headline(view),
    remarks: [...help, ...said].slice(0, MOST_REMARKS),
    controls: <PlayControls session={session} />,
    ghostAt,
    onPick,
  };
}

function PlayControls({ session }: { session: Session }): VNode {
  const { setup, turn, rights, paused, phase, passStops, record } = session.view.value;
  const preview = session.preview.value;
  const mover = moverOf(session);
  const undoer = solePerson(setup) ?? (record.turns.length > 0 ? opponent(record.toPlay) : 'black');
  const caller = [mover, ...people(setup)].find((color) => rights[color].callReferee);
  if (paused)
    return (
      <div class="actions">
        <Button look="primary" onPress={() => session.send(mover, { type: 'unpause' })}>
          {GAME.unpause}
        </Button>
      </div>
    );
  // Pass and Confirm keep to opposite ends, and never trade places.
  return (
    <>
      {caller && (
        <Button onPress={() => session.send(caller, { type: 'call-referee', turn })}>{GAME.call}</Button>
      )}
      <div class="actions">
        <Button
          look={passStops && mayMove(session) && preview === null ? 'primary' : undefined}
          unavailable={!mayMove(session) || phase.kind === 'placing'}
          onPress={() => sendMove(session, 'pass')}
        >
          {GAME.pass}
        </Button>
        <Button
          repeats
          unavailable={!rights[undoer].undo}
          onPress={() => session.send(undoer, { type: 'undo', turn })}
        >
          {GAME.undo}
        </Button>
        <span class={`confirm ${settings.value.confirm} ${preview === null ? '' : 'wanted'}`}>
          <Button
            look="primary"
            unavailable={preview === null}
            onPress={() => preview !== null && sendMove(session, preview)}
          >
            {GAME.confirm}
          </Button>
        </span>
      </div>
    </>
  );
}
