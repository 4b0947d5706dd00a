import type { VNode } from 'preact';
import { useErrorBoundary } from 'preact/hooks';
import { Route, Router, Switch } from 'wouter-preact';
import { useHashLocation } from 'wouter-preact/use-hash-location';
import { appText } from '../messages/app.ts';
import { StonePaints } from './board/stone.tsx';
import { LazySection } from './lazy-section.tsx';
import { Notices } from './notices.tsx';
import { LazyNews } from './online/news/lazy-news.tsx';
import { addressOf, usePath } from './route.ts';
import { Home } from './screens/home.tsx';
import { HowToPlay } from './screens/how-to-play.tsx';
import { KeptGamesScreen } from './screens/kept-games.tsx';
import { NewGame } from './screens/new-game.tsx';
import { SettingsScreen } from './screens/settings.tsx';

export function App(): VNode {
  return (
    <Router hook={useHashLocation}>
      <StonePaints />
      <Notices />
      <LazyNews />
      <CurrentScreen />
    </Router>
  );
}

/** Each page and each game starts afresh, so that a crash does not outlast the screen on which it happened. */
function CurrentScreen(): VNode {
  const path = usePath();
  return <Screens key={path[0] === 'game' ? path.join('/') : path[0]} />;
}

/** With `nest`, a route also matches longer addresses, and its screen can route on the rest. */
function Screens(): VNode {
  const [error] = useErrorBoundary((cause) => console.error(cause));
  if (error) return <Crashed />;
  return (
    <Switch>
      <Route path="/new" nest component={NewGame} />
      <Route path="/games" nest component={KeptGamesScreen} />
      <Route path="/rules" nest component={HowToPlay} />
      <Route path="/settings" nest component={SettingsScreen} />
      <Route path="/game/:id" nest>
        <LazySection load={() => import('./game/local-game.tsx')} />
      </Route>
      <Route path="/ladder" nest>
        <LazySection load={() => import('./ladder/root.tsx')} />
      </Route>
      <Route path="/online" nest>
        <LazySection load={() => import('./online/root.tsx')} />
      </Route>
      <Route path="/lessons" nest>
        <LazySection load={() => import('./lessons/root.tsx')} />
      </Route>
      <Route path="/review" nest>
        <LazySection load={() => import('./review/root.tsx')} />
      </Route>
      <Route path="/swarm" nest>
        <LazySection load={() => import('./swarm/root.tsx')} />
      </Route>
      <Route component={Home} />
    </Switch>
  );
}

function Crashed(): VNode {
  return (
    <main class="page">
      <h1>{appText('crashed')}</h1>
      <a
        class="button"
        href={addressOf({ page: 'home' })}
        onClick={() => setTimeout(() => location.reload())}
      >
        {appText('home')}
      </a>
    </main>
  );
}
