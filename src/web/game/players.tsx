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

/** Milliseconds between looks at a running clock. */
const CLOCK_REFRESH = 200;

export function Players({ view, position }: { view: TableView; position: Position }): VNode {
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
              <b>{name}</b>
              <span class="unseen">{COLOR_NAMES[color]}</span>
              <small>{GAME.captured(position.prisoners[color])}</small>
            </span>
            {view.setup.clock.system !== 'none' && <Clock view={view} color={color} isRunning={isToPlay} />}
          </div>
        );
      })}
    </div>
  );
}

function Clock({ view, color, isRunning }: { view: TableView; color: Color; isRunning: boolean }): VNode {
  const [, refresh] = useState(0);
  useEffect(() => {
    const timer = isRunning ? setInterval(() => refresh(Date.now()), CLOCK_REFRESH) : undefined;
    return () => clearInterval(timer);
  }, [isRunning]);
  const { time, note, spoken, overtime, urgent } = clockFace(
    view.setup.clock,
    clocksShown(view, Date.now())[color],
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
