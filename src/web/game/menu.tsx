import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { SettingsFields } from '../screens/settings.tsx';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Icon } from '../ui/icon.tsx';
import { GAME } from '../words/game.ts';
import { termsInWords } from '../words/setup.ts';
import { downloadSgf } from './download.ts';
import { people, solePerson } from './seats.ts';
import type { Session } from './session.ts';

export function Menu({ session }: { session: Session }): VNode {
  const [open, setOpen] = useState<'menu' | 'resign' | null>(null);
  const view = session.view.value;
  const { setup, phase, runningSince } = view;
  const close = (): void => setOpen(null);
  return (
    <>
      {setup.clock.system !== 'none' && runningSince !== null && (
        <Button
          look="icon"
          label={GAME.pause}
          onPress={() => session.send(people(setup)[0], { type: 'pause' })}
        >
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
                <Button onPress={() => downloadSgf(view, session.startedAt)}>{GAME.download}</Button>
                {phase.kind !== 'over' && <Button onPress={() => setOpen('resign')}>{GAME.resign}</Button>}
              </>
            ) : (
              <Resignations session={session} close={close} />
            )}
          </div>
          {open === 'menu' && <SettingsFields />}
        </Dialog>
      )}
    </>
  );
}

function Resignations({ session, close }: { session: Session; close(): void }): VNode {
  const { setup } = session.view.value;
  return (
    <>
      {people(setup).map((color) => (
        <Button key={color} look="danger" onPress={() => session.send(color, { type: 'resign' }).then(close)}>
          {solePerson(setup) ? GAME.resign : GAME.resignAs(setup.players[color].name)}
        </Button>
      ))}
      <Button onPress={close}>{GAME.keepPlaying}</Button>
    </>
  );
}
