import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { GameInfo, Links } from '../../../protocol/answers.ts';
import { fairHandicap } from '../../../protocol/ranks.ts';
import { isCrew, isPlayer, type Role, SEATS, type Seat } from '../../../protocol/roles.ts';
import { ok } from '../../../rules/result.ts';
import { goTo } from '../../route.ts';
import { Radios } from '../../ui/fields.tsx';
import { Page } from '../../ui/page.tsx';
import { type Answer, ask } from '../net/api.ts';
import type { Connection } from '../net/connection.ts';
import { useAnswer } from '../net/hooks.ts';
import { me } from '../net/visit.ts';
import { PLACES } from '../places.ts';
import { AskButton, FaultNote } from '../ui/asking.tsx';
import { Card, ConnectionSign } from '../ui/parts.tsx';
import { Share } from '../ui/share.tsx';
import { SEAT_NAMES, WAITING } from '../words/game.ts';
import { rangeInWords, settingsInWords } from '../words/summary.ts';
import { Joining, offersOf } from './joining.tsx';
import { Roster } from './roster.tsx';
import { crewsToFound, freeColors, type Invitation, isReady, teams } from './seating.ts';

interface Props {
  readonly connection: Connection;
  readonly game: GameInfo;
  readonly role: Role;
  readonly invitation: Invitation | null;
}

export function WaitingRoom({ connection, game, role, invitation }: Props): VNode {
  const { id, settings } = game;
  const isMaker = game.maker !== null && game.maker.id === me.value?.id;
  const isSeated = isPlayer(role) || isCrew(role);
  const hasPart = isMaker || isSeated;
  const { value: links, fault } = useAnswer<Links>(
    async () => (hasPart ? ask('POST /api/games/:id/links', { id }) : ok({})),
    [role, hasPart, connection.state.value],
  );
  const offers = isSeated ? [] : offersOf(game, invitation, isMaker ? links : null);
  return (
    <Page title={offers.length > 0 && !isMaker ? WAITING.invited : WAITING.title} back={PLACES.lobby}>
      <ConnectionSign connection={connection} />
      <Card title={WAITING.seats}>
        <Roster game={game} />
        <p>{settingsInWords(game)}</p>
        {settings.lobby && <p class="help">{WAITING.posted(rangeInWords(settings.lobby))}</p>}
        <HandicapAdvice game={game} />
      </Card>
      {offers.length > 0 && !isMaker && <Joining game={game} offers={offers} />}
      <FaultNote fault={fault} />
      {hasPart && links && <Invitations game={game} links={links} />}
      {offers.length > 0 && isMaker && <Joining game={game} offers={offers} />}
      {hasPart && <Starting game={game} isMaker={isMaker} />}
    </Page>
  );
}

function HandicapAdvice({ game }: { game: GameInfo }): VNode {
  const player = me.value;
  const other = [game.players.black, game.players.white].find((seated) => seated && seated.id !== player?.id);
  const mayPlay = freeColors(game).length > 0 && player && other && teams(game).length === 0;
  const advice = [
    game.settings.handicap === 'auto' && WAITING.coloursByRank,
    mayPlay &&
      WAITING.fair(fairHandicap(game.settings.size, player.rank, other.rank), player.rank < other.rank),
  ];
  return <p class="help">{advice.filter(Boolean).join(' ')}</p>;
}

/** One link at a time, so that a crew's is never on a screen unasked while another is wanted. */
function Invitations({ game, links }: { game: GameInfo; links: Links }): VNode {
  const unfounded: readonly Seat[] = crewsToFound(game);
  const isOpen = (seat: Seat): boolean =>
    isPlayer(seat)
      ? seat in links && freeColors(game).includes(seat)
      : seat in links || unfounded.includes(seat);
  const options = [...SEATS.filter(isOpen), 'watchers' as const];
  const [picked, pick] = useState<Seat | 'watchers' | null>(null);
  const shown = options.find((option) => option === picked) ?? options[0];
  const token = shown === 'watchers' ? undefined : links[shown];
  const help = WAITING.linkHelp;
  const crewHelp = token ? help.crew : help.firstMember;
  return (
    <Card title={WAITING.invite}>
      {options.length > 1 && (
        <Radios<Seat | 'watchers'>
          label={WAITING.linkFor}
          options={options}
          show={(option) => (option === 'watchers' ? WAITING.watchers : SEAT_NAMES[option])}
          value={shown}
          onChange={pick}
        />
      )}
      <p class="help">{shown === 'watchers' ? help.watchers : isCrew(shown) ? crewHelp : help.seat}</p>
      <Share
        to={shown !== 'watchers' && token ? PLACES.invitation(game.id, shown, token) : PLACES.game(game.id)}
      />
    </Card>
  );
}

function Starting({ game, isMaker }: { game: GameInfo; isMaker: boolean }): VNode {
  const { id, maker } = game;
  const needsStart = teams(game).length > 0;

  async function cancel(): Promise<Answer<unknown>> {
    const answer = await ask('DELETE /api/games/:id', { id });
    if (answer.ok) goTo(PLACES.lobby, { replace: true });
    return answer;
  }

  const whoStarts = isMaker || !maker ? WAITING.rosterFixed : WAITING.makerStarts(maker.name);
  return (
    <>
      <p class="aside">{needsStart ? whoStarts : WAITING.startsItself}</p>
      {isMaker && needsStart && (
        <AskButton
          look={isReady(game) ? 'primary' : undefined}
          task={() => ask('POST /api/games/:id/start', { id })}
        >
          {WAITING.start}
        </AskButton>
      )}
      {isMaker && (
        <AskButton look="quiet" task={cancel}>
          {WAITING.cancel}
        </AskButton>
      )}
    </>
  );
}
