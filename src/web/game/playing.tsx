import type { ComponentChildren, VNode } from 'preact';
import { frisbeeText } from '../../messages/frisbee.ts';
import { gameText } from '../../messages/game.ts';
import { sentences } from '../../messages/joining.ts';
import { type Color, opponent } from '../../rules/color.ts';
import { formatMove, type Move, type Point } from '../../rules/point.ts';
import { allowsHints, hasCrew, isPractice, isStrict } from '../../table/setup.ts';
import type { Device } from '../board/points.tsx';
import { settings } from '../storage/settings.ts';
import { Button } from '../ui/button.tsx';
import { riskInWords } from '../words/frisbee.ts';
import { appealFor } from './appeals.ts';
import { headline, MOST_REMARKS, type Remark, remarks } from './commentary.ts';
import type { LiveGame } from './live-game.ts';
import { SeatButton } from './seat-button.tsx';
import type { Stage } from './stage.tsx';
import { latestThrows } from './throws.ts';

/** How a move is chosen and spoken of, where that differs from simply playing it. */
export interface TurnOverrides {
  readonly headline?: string;
  readonly remark?: Remark;
  /** The label of the button that confirms a move. */
  readonly confirm?: string;
  confirmHelp?(point: string): string | null;
  onMove?(move: Move): void;
  /** A move that may not be chosen, though the rules allow it. */
  readonly barred?: Move;
  /** The choice commits to nothing, so one tap is enough. */
  readonly isTentative?: boolean;
  /** It is the player's turn, but no move can be chosen. */
  readonly isWaiting?: boolean;
  /** Between Pass and Confirm, in place of Undo and Hint. */
  readonly buttons?: ComponentChildren;
  /** Above the buttons. */
  readonly above?: ComponentChildren;
}

/** A player's turn as the screen offers it. */
interface OfferedTurn {
  readonly game: LiveGame;
  readonly overrides: TurnOverrides;
  /** The colour that a tap on the board plays for. */
  readonly mover: Color;
  readonly mayMove: boolean;
  choose(move: Move): void;
}

function offerTurn(game: LiveGame, overrides: TurnOverrides): OfferedTurn {
  const { phase, paused, record, turn } = game.view.value;
  const mover = game.you ?? record.toPlay;
  const isInPlay = (phase.kind === 'playing' || phase.kind === 'placing') && !paused;
  const mayMove = isInPlay && game.seats.includes(record.toPlay) && !overrides.isWaiting;
  const choose = overrides.onMove ?? ((move: Move) => void game.send(mover, { type: 'play', turn, move }));
  return { game, overrides, mover, mayMove, choose };
}

export function playingStage(game: LiveGame, overrides: TurnOverrides = {}): Stage {
  const view = game.view.value;
  const position = game.position.value;
  const offer = offerTurn(game, overrides);
  const said = remarksOn(offer);
  const mayChoose = (point: Point): boolean =>
    offer.mayMove && point !== overrides.barred && game.mayChoose(point);

  function onPick(point: Point, device: Device): void {
    const { confirm } = settings.value;
    const takesTwoTaps = (confirm === 'always' || confirm === device) && !overrides.isTentative;
    game.refusal.value = null;
    // A move that will be refused is sent at once, so that the reason comes with the first tap.
    if (takesTwoTaps && point !== game.preview.value && mayChoose(point)) game.preview.value = point;
    else offer.choose(point);
  }

  return {
    scene: {
      board: position.board,
      last: position.last,
      marks: Object.assign({}, ...said.map(({ marks }) => marks)),
      ...(view.setup.terms.frisbee && {
        throws: latestThrows(position, game.seen),
        spoken: game.spokenOdds.value,
      }),
    },
    headline: (!view.paused && overrides.headline) || headline(view, position, game.seats),
    remarks: said,
    controls: game.seats.length > 0 && <PlayControls {...offer} />,
    ghostAt: (point) => (mayChoose(point) && !game.oddsAt(point) ? position.toPlay : null),
    oddsAt: (point) => (offer.mayMove ? game.oddsAt(point) : null),
    onPick: game.seats.length > 0 && !overrides.isWaiting ? onPick : undefined,
  };
}

/** The most pressing first. A hint or an appeal is long, and stands alone. */
function remarksOn(offer: OfferedTurn): Remark[] {
  const { game, overrides } = offer;
  const { seats, you, session } = game;
  const view = game.view.value;
  const hint = game.hint.value;
  if (hint) return [hint];
  const help = confirmHelp(offer);
  const appeal = you && appealFor(view, you, session.now());
  if (appeal && !help) return [{ text: appeal.text, tone: 'open' }];
  const position = game.position.value;
  const said = remarks({
    view,
    position,
    seats,
    openAfterPass: game.openAfterPass.value,
    wants: settings.value,
  });
  const own = [...(help ? [{ text: help }] : []), ...(overrides.remark ? [overrides.remark] : [])];
  const isCrowded = overrides.above || (help && game.isThrowing.value);
  // The button for a call takes the place of one remark.
  const mayCall = seats.some((color) => view.rights[color].callReferee);
  return isCrowded ? own : [...own, ...said].slice(0, MOST_REMARKS - Number(mayCall));
}

function confirmHelp({ game, overrides }: OfferedTurn): string | null {
  const preview = game.preview.value;
  if (preview === null) return null;
  const odds = game.oddsAt(preview);
  const point = formatMove(game.position.value.board.size, preview);
  const usual = odds ? frisbeeText('confirmHelp', { point }) : gameText('confirmHelp', { point });
  return (
    sentences(overrides.confirmHelp ? overrides.confirmHelp(point) : usual, odds && riskInWords(odds)) || null
  );
}

function PlayControls(offer: OfferedTurn): VNode {
  const { game, overrides, mover, mayMove, choose } = offer;
  const { paused, held, phase, passStops } = game.view.value;
  const preview = game.preview.value;
  if (held) return <p>{gameText('held')}</p>;
  if (paused)
    return (
      <div class="actions">
        <Button look="primary" onPress={() => game.send(mover, { type: 'unpause' })}>
          {gameText('unpause')}
        </Button>
      </div>
    );
  // Pass and Confirm keep to opposite ends, and never trade places.
  return (
    <div class="play-controls">
      {overrides.above}
      <Appeals {...offer} />
      <div class="actions">
        <Button
          look={passStops && mayMove && preview === null ? 'primary' : undefined}
          unavailable={!mayMove || phase.kind === 'placing'}
          onPress={() => choose('pass')}
        >
          {gameText('pass')}
        </Button>
        {overrides.buttons ?? <UndoAndHint {...offer} />}
        <span class={`confirm ${settings.value.confirm} ${preview === null ? '' : 'wanted'}`}>
          <Button
            look="primary"
            unavailable={preview === null}
            onPress={() => preview !== null && choose(preview)}
          >
            {overrides.confirm ?? (game.isThrowing.value ? frisbeeText('throw') : gameText('confirm'))}
          </Button>
        </span>
      </div>
    </div>
  );
}

/** What can be asked of the opponent or the referee just now. */
function Appeals({ game, mover }: OfferedTurn): VNode | null {
  const view = game.view.value;
  const callers = game.seats.filter((color) => view.rights[color].callReferee);
  const answers = (game.you && appealFor(view, game.you, game.session.now())?.answers) || [];
  if (callers.length === 0 && answers.length === 0) return null;
  return (
    <div class="actions">
      {answers.map(([label, action]) => (
        <Button key={label} onPress={() => game.send(mover, action)}>
          {label}
        </Button>
      ))}
      {answers.length < 2 &&
        callers.map((color) => (
          <SeatButton key={color} game={game} by={color} request={{ type: 'call-referee', turn: view.turn }}>
            {gameText('call')}
          </SeatButton>
        ))}
    </div>
  );
}

/** Undo and Hint. Where there is neither, a gap keeps Pass away from Confirm. */
function UndoAndHint({ game, mover, mayMove }: OfferedTurn): VNode {
  const { setup, turn, rights, record, phase, undoAskedBy } = game.view.value;
  const undoer = game.you ?? (record.turns.length > 0 ? opponent(record.toPlay) : 'black');
  return (
    <>
      {isStrict(setup) || hasCrew(setup) ? (
        <span class="spare" />
      ) : (
        <Button
          repeats
          unavailable={!rights[undoer].undo || undoAskedBy !== null}
          onPress={() => game.send(undoer, { type: 'undo', turn })}
        >
          {gameText('undo')}
        </Button>
      )}
      {isPractice(setup) && allowsHints(setup, mover) && (
        <Button
          unavailable={!mayMove || phase.kind !== 'playing' || game.hint.value !== null}
          onPress={() => game.askForHint()}
        >
          {gameText('hint')}
        </Button>
      )}
    </>
  );
}
