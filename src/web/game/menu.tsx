import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { SettingsFields } from '../screens/settings.tsx';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Icon } from '../ui/icon.tsx';
import { GAME } from '../words/game.ts';
import { termsInWords } from '../words/setup.ts';
import { downloadSgf } from './download.ts';
import type { LiveGame } from './live-game.ts';

export function Menu({ game, children }: { game: LiveGame; children: ComponentChildren }): VNode {
  const [open, setOpen] = useState<'menu' | 'resign' | null>(null);
  const view = game.view.value;
  const { setup, phase, runningSince } = view;
  const close = (): void => setOpen(null);
  return (
    <>
      {setup.clock.system !== 'none' && runningSince !== null && !setup.rated && game.seats.length > 0 && (
        <Button look="icon" label={GAME.pause} onPress={() => game.send(game.seats[0], { type: 'pause' })}>
          <Icon name="pause" />
        </Button>
      )}
      <Button look="icon" label={GAME.menu} onPress={() => setOpen('menu')}>
        <Icon name="menu" />
      </Button>
      {open && (
        <Dialog title={open === 'menu' ? GAME.menu : GAME.resignTitle} onClose={close}>
          <p>{open === 'menu' ? termsInWords(setup.terms) : GAME.resignHelp}</p>
          <div class="actions wrapping">
            {open === 'menu' ? (
              <>
                <Button onPress={() => downloadSgf(view, game.session.startedAt)}>{GAME.download}</Button>
                {phase.kind !== 'over' && game.seats.length > 0 && (
                  <Button onPress={() => setOpen('resign')}>{GAME.resign}</Button>
                )}
                {children}
              </>
            ) : (
              <Resignations game={game} close={close} />
            )}
          </div>
          {open === 'menu' && <SettingsFields />}
        </Dialog>
      )}
    </>
  );
}

function Resignations({ game, close }: { game: LiveGame; close(): void }): VNode {
  const { setup } = game.view.value;
  return (
    <>
      {game.seats.map((color) => (
        <Button key={color} look="danger" onPress={() => game.send(color, { type: 'resign' }).then(close)}>
          {game.you ? GAME.resign : GAME.resignAs(setup.players[color].name)}
        </Button>
      ))}
      <Button onPress={close}>{GAME.keepPlaying}</Button>
    </>
  );
}
