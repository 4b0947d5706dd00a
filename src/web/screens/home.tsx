import type { VNode } from 'preact';
import { nameOfBot } from '../../bots/descriptions.ts';
import { boardToTry, type Pairing, type Standing } from '../../coach/ladder.ts';
import { appText } from '../../messages/app.ts';
import { rankInWords } from '../../messages/ranks.ts';
import { rankOf } from '../../ratings/rating.ts';
import { parseDiagram } from '../../rules/diagram.ts';
import { positionOf } from '../../rules/record.ts';
import { Diagram } from '../board/board.tsx';
import { suggestedSetup } from '../game/setups.ts';
import { startGame } from '../game/start.ts';
import { addressOf } from '../route.ts';
import { type KeptGame, viewOfKept } from '../storage/kept-games.ts';
import { Button } from '../ui/button.tsx';
import { Face } from '../ui/face.tsx';
import { Title } from '../ui/page.tsx';
import { useKeptGames } from '../ui/use-kept-games.ts';
import { pairingInWords, strengthInWords } from '../words/bots.ts';
import { versusInWords } from '../words/players.ts';
import { BackupReminder } from './backup.tsx';

const COVER = parseDiagram(`
  . . . . . . . . .
  . . . . O X . . .
  . . O . O X . . .
  . . . O X . X . .
  . . . O X . . . .
  . . O . O X . . .
  . . . O X . X . .
  . . . O X . . . .
  . . . . . . . . .`);

const GAMES_WORTH_A_BACKUP = 3;

const MAIN_LINKS = ['lessons', 'new', 'online', 'games'] as const;
const MINOR_LINKS = ['rules', 'review', 'swarm', 'settings'] as const;

export function Home(): VNode | null {
  const [kept] = useKeptGames();
  if (!kept) return null;
  const { games, standing, suggestion } = kept;
  const latest = games.at(0);
  const unfinished = latest && !latest.outcome ? viewOfKept(latest) : null;
  return (
    <>
      {games.length >= GAMES_WORTH_A_BACKUP && <BackupReminder />}
      <main class="home">
        <header>
          <Title>{appText('name')}</Title>
          {games.length === 0 && <p>{appText('home.tagline')}</p>}
        </header>
        <Diagram scene={{ board: unfinished ? positionOf(unfinished.record).board : COVER }} />
        {latest && unfinished ? (
          <Resume game={latest} standing={standing} suggestion={suggestion} />
        ) : (
          <Invitation standing={standing} suggestion={suggestion} isFirst={games.length === 0} />
        )}
        <nav aria-label={appText('home.more')}>
          {[...MAIN_LINKS, ...MINOR_LINKS].map((page, index) => (
            <a
              key={page}
              class={index < MAIN_LINKS.length ? 'button' : 'button quiet'}
              href={addressOf({ page })}
            >
              {appText(`home.links.${page}`)}
            </a>
          ))}
        </nav>
      </main>
    </>
  );
}

function Invitation({
  standing,
  suggestion,
  isFirst,
}: {
  standing: Standing;
  suggestion: Pairing;
  isFirst: boolean;
}): VNode {
  const { bot, lines } = suggestion;
  const larger = boardToTry(standing);
  const next = lines > 9 ? appText('home.onBoard', { lines }) : appText('home.nextOpponent');
  return (
    <section class="card invitation">
      <Face bot={bot} />
      <div>
        <small>{isFirst ? appText('home.firstOpponent') : next}</small>
        <h2>
          {nameOfBot(bot)} <small>{strengthInWords(bot)}</small>
        </h2>
        <p>{pairingInWords(suggestion)}</p>
      </div>
      <Button look="primary" onPress={() => startGame(suggestedSetup(suggestion))}>
        {appText('home.play')}
      </Button>
      <div class="links">
        <LadderLink standing={standing} />
        {larger && (
          <a class="button quiet" href={addressOf({ page: 'lessons', path: [`board-${larger}`] })}>
            {appText('home.tryBoard', { lines: larger })}
          </a>
        )}
      </div>
    </section>
  );
}

function Resume({
  game,
  standing,
  suggestion,
}: {
  game: KeptGame;
  standing: Standing;
  suggestion: Pairing;
}): VNode {
  const { black, white } = game.setup.players;
  return (
    <section class="card invitation">
      <Face bot={black.bot ?? white.bot} />
      <div>
        <small>{appText('home.inProgress')}</small>
        <h2>{versusInWords(game.setup)}</h2>
      </div>
      <a class="button primary" href={addressOf({ page: 'game', id: game.id })}>
        {appText('home.resume')}
      </a>
      <div class="links">
        <Button look="quiet" onPress={() => startGame(suggestedSetup(suggestion))}>
          {appText('home.playNew', { name: nameOfBot(suggestion.bot) })}
        </Button>
        <LadderLink standing={standing} />
      </div>
    </section>
  );
}

function LadderLink({ standing: { steps, strength } }: { standing: Standing }): VNode {
  return (
    <a class="button quiet" href={addressOf({ page: 'ladder' })}>
      {appText('home.ladder', { games: steps.length, rank: rankInWords(rankOf(strength.rating)) })}
    </a>
  );
}
