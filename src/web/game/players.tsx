import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { COLORS, type Color } from '../../rules/color.ts';
import type { Position } from '../../rules/position.ts';
import { clocksShown, type TableView } from '../../table/view.ts';
import { StoneIcon } from '../board/stone.tsx';
import { Face } from '../ui/face.tsx';
import { COLOR_NAMES } from '../words/app.ts';
import { clockFace } from '../words/clock.ts';
import { GAME } from '../words/game.ts';
import type { Extras } from './session.ts';

/** Milliseconds between looks at a running clock. */
const CLOCK_REFRESH = 200;

interface Props extends Pick<Extras, 'noteOn'> {
  readonly view: TableView;
  readonly position: Position;
  /** The host's time. */
  now(): number;
}

export function Players({ view, position, now, noteOn }: Props): VNode {
  return (
    <div class="players">
      {COLORS.map((color) => {
        const { name, bot } = view.setup.players[color];
        const isToPlay = view.runningSince !== null && position.toPlay === color;
        return (
          <div key={color} class={isToPlay ? 'player to-play' : 'player'}>
            <span class="avatar">
              {bot !== undefined && <Face bot={bot} />}
              <StoneIcon color={color} />
            </span>
            <span class="who">
              <b>
                {name} <small>{noteOn?.(color)}</small>
              </b>
              <span class="unseen">{COLOR_NAMES[color]}</span>
              <small>{GAME.captured(position.prisoners[color])}</small>
            </span>
            {view.setup.clock.system !== 'none' && (
              <Clock view={view} now={now} color={color} isRunning={isToPlay} />
            )}
          </div>
        );
      })}
    </div>
  );
}

function Clock(props: Pick<Props, 'view' | 'now'> & { color: Color; isRunning: boolean }): VNode {
  const { view, now, color, isRunning } = props;
  const [, refresh] = useState(0);
  useEffect(() => {
    const timer = isRunning ? setInterval(() => refresh(Date.now()), CLOCK_REFRESH) : undefined;
    return () => clearInterval(timer);
  }, [isRunning]);
  const { time, note, spoken, overtime, urgent } = clockFace(
    view.setup.clock,
    clocksShown(view, now())[color],
  );
  return (
    <span
      class={`clock ${overtime ? 'overtime' : ''} ${urgent ? 'urgent' : ''}`}
      role="timer"
      aria-label={`${GAME.clockOf(COLOR_NAMES[color])}: ${spoken}`}
    >
      <b>{time}</b>
      <small>{note}</small>
    </span>
  );
}
