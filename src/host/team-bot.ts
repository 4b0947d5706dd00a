import type { Bot, Choice } from '../bots/bot.ts';
import { adviceOf } from '../coach/crew.ts';
import { afterVeto } from '../coach/crew-lead.ts';
import { lazyAnalysis } from '../engine/search/load-analysis.ts';
import type { Position } from '../rules/position.ts';
import { unwrap } from '../rules/result.ts';
import type { Command } from '../table/commands.ts';
import { nextRound } from '../table/crew/evolve.ts';
import type { ComputerCrew } from '../table/crew/seats.ts';
import { decide } from '../table/decide.ts';
import { evolve, startTable } from '../table/evolve.ts';
import { delayOf, setupFor } from '../table/setup.ts';
import type { Table } from '../table/state.ts';
import { computerCrewsTurn } from './crew-jobs.ts';

/**
 * A bot and a computer crew as one player, for a controller that keeps the game itself. Each turn is a round
 * at a table of its own, whose delay lasts until the crew has spent its `playouts`. A guard's `level` is taken
 * to be the lead's own.
 */
export function teamBot(lead: Bot, crew: ComputerCrew, { playouts }: { playouts?: number } = {}): Bot {
  const analysis = lazyAnalysis();
  return {
    async choose(position, options = {}): Promise<Choice> {
      const first = await lead.choose(position, options);
      const { move } = first;
      if (move === 'resign' || options.signal?.aborted) return first;
      const again = { ...options, avoid: [...(options.avoid ?? []), move] };
      const second = crew.kind === 'either-or' ? await lead.choose(position, again) : null;
      const otherwise = second?.move === 'resign' || second?.move === move ? undefined : second?.move;

      let table = tableAt(position, crew);
      const send = (command: Command, now = 0): void => {
        table = unwrap(decide(table, command, now)).reduce(evolve, table);
      };
      // Whoever keeps the game throws the discs. These dice only let the table take an aim.
      send({ by: 'host', type: 'seed', seed: 'unused' });
      send({ by: position.toPlay, type: 'propose', turn: table.turn, move, otherwise });
      const advice = await computerCrewsTurn(table)?.run({
        advise: async (question) => adviceOf(position, question, await analysis(), { playouts }),
      });
      if (advice) send(advice);
      send({ by: 'host', type: 'tick' }, delayOf(table.setup));
      if (table.crews.round?.verdict !== 'rejected') return first;
      return crew.kind === 'guard'
        ? afterVeto(lead, crew.level, position, again, await analysis())
        : (second ?? first);
    },
  };
}

function tableAt(position: Position, crew: ComputerCrew): Table {
  const team = { name: 'Team', crew };
  const start = startTable(setupFor(position.terms, { black: team, white: team }), 0);
  const table = { ...start, moment: { ...start.moment, position } };
  return { ...table, crews: nextRound(table) };
}
