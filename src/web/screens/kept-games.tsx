import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { positionOf } from '../../rules/record.ts';
import { Diagram } from '../board/board.tsx';
import { downloadSgf } from '../game/download.ts';
import { solePerson } from '../game/seats.ts';
import { reviewOfKept } from '../game/start.ts';
import { addressOf } from '../route.ts';
import { deleteGame } from '../storage/games.ts';
import { type KeptGame, viewOfKept } from '../storage/shelf.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Icon } from '../ui/icon.tsx';
import { Page } from '../ui/page.tsx';
import { useShelf } from '../ui/use-shelf.ts';
import { APP, SHELF } from '../words/app.ts';
import { resultInWords } from '../words/ending.ts';
import { gameTitle } from '../words/setup.ts';

const GAMES_AT_A_TIME = 12;

export function KeptGames(): VNode {
  const [shelf, reload] = useShelf();
  const [shown, setShown] = useState(GAMES_AT_A_TIME);
  const [doomed, setDoomed] = useState<KeptGame | null>(null);
  const games = shelf?.games ?? [];

  async function remove({ id }: KeptGame): Promise<void> {
    await deleteGame(id);
    setDoomed(null);
    reload();
  }

  return (
    <Page title={SHELF.title}>
      {shelf && games.length === 0 && <p class="card">{SHELF.empty}</p>}
      {games.length > 0 && (
        <ul class="shelf">
          {games.slice(0, shown).map((game) => (
            <Entry key={game.id} game={game} onDelete={() => setDoomed(game)} />
          ))}
        </ul>
      )}
      {games.length > shown && (
        <Button onPress={() => setShown(shown + GAMES_AT_A_TIME)}>{SHELF.older}</Button>
      )}
      {shelf && shelf.unreadable > 0 && <p class="card">{SHELF.unreadable(shelf.unreadable)}</p>}
      {doomed && (
        <Dialog title={SHELF.deleteTitle} onClose={() => setDoomed(null)}>
          <p>{SHELF.deleteWarning}</p>
          <div class="actions">
            <Button look="danger" onPress={() => remove(doomed)}>
              {SHELF.confirmDelete}
            </Button>
            <Button onPress={() => setDoomed(null)}>{APP.cancel}</Button>
          </div>
        </Dialog>
      )}
    </Page>
  );
}

function Entry({ game, onDelete }: { game: KeptGame; onDelete(): void }): VNode {
  const { id, setup, outcome, startedAt } = game;
  const view = useMemo(() => viewOfKept(game), [game]);
  const board = useMemo(() => view && positionOf(view.record).board, [view]);
  const title = SHELF.versus(setup.players.black.name, setup.players.white.name);
  return (
    <li class="card">
      {board ? <Diagram scene={{ board }} /> : <span />}
      <a href={addressOf({ page: 'game', id })}>
        <b>{title}</b>
        <span>{outcome ? resultInWords(setup, outcome, solePerson(setup)) : SHELF.unfinished}</span>
        <small>
          {gameTitle(setup)} · {SHELF.when(startedAt)}
        </small>
      </a>
      <div class="tools">
        {outcome && (
          <a
            class="button icon"
            href={addressOf(reviewOfKept(id))}
            aria-label={SHELF.review(title)}
            title={SHELF.review(title)}
          >
            <Icon name="review" />
          </a>
        )}
        <Button
          look="icon"
          label={SHELF.download(title)}
          unavailable={!view}
          onPress={() => view && downloadSgf(view, startedAt)}
        >
          <Icon name="download" />
        </Button>
        <Button look="icon" label={SHELF.delete(title)} onPress={onDelete}>
          <Icon name="delete" />
        </Button>
      </div>
    </li>
  );
}
