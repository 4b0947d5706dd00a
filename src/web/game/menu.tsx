import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { sgfOf } from '../../game-file/sgf.ts';
import { adviceText } from '../../messages/advice.ts';
import { frisbeeText } from '../../messages/frisbee.ts';
import { gameText } from '../../messages/game.ts';
import { hasCrew, isSlow, isStrict } from '../../table/setup.ts';
import type { TableView } from '../../table/view.ts';
import { addressOf } from '../route.ts';
import { SettingsFields } from '../settings/root.tsx';
import { shareBoard } from '../shared-board/share-board.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Icon } from '../ui/icon.tsx';
import { rulingInWords } from '../words/appeals.ts';
import { playerName, versusInWords, withShownNames } from '../words/players.ts';
import { termsInWords } from '../words/setup.ts';
import { checkedDiceOf, Dice } from './dice.tsx';
import { dayOf, downloadSgf } from './download.ts';
import type { LiveGame } from './live-game.ts';
import { MoveList } from './move-list.tsx';

type Panel = 'menu' | 'resign' | 'moves' | 'dice';

function titleOf(panel: Panel): string {
  return panel === 'dice' ? frisbeeText('dice.title') : gameText(panel === 'resign' ? 'resignTitle' : panel);
}

export function Menu({ game, children }: { game: LiveGame; children: ComponentChildren }): VNode {
  const [open, setOpen] = useState<Panel | null>(null);
  const view = game.view.value;
  const { setup, phase, runningSince, rulings } = view;
  const isPlayer = game.seats.length > 0;
  const dice = checkedDiceOf(game);
  const mayEstimate = game.advice.isAllowed && phase.kind === 'playing';
  const close = (): void => setOpen(null);
  return (
    <>
      {setup.clock.system !== 'none' &&
        runningSince !== null &&
        (!isStrict(setup) || isSlow(setup)) &&
        isPlayer && (
          <Button
            look="icon"
            label={gameText('pause')}
            onPress={() => game.send(game.seats[0], { type: 'pause' })}
          >
            <Icon name="pause" />
          </Button>
        )}
      {mayEstimate && (
        <Button look="icon" label={adviceText('ahead.title')} onPress={() => game.advice.askWhoIsAhead()}>
          <Icon name="scales" />
        </Button>
      )}
      <Button look="icon" label={gameText('menu')} onPress={() => setOpen('menu')}>
        <Icon name="menu" />
      </Button>
      {open && (
        <Dialog title={titleOf(open)} onClose={close}>
          {open === 'menu' && (
            <>
              <p>{termsInWords(setup.terms)}</p>
              {rulings.map((ruling, index) => (
                <p key={index}>{rulingInWords(ruling)}</p>
              ))}
              <div class="actions wrapping">
                <Button onPress={() => setOpen('moves')}>{gameText('moves')}</Button>
                <Button onPress={() => downloadSgf(view, game.session.startedAt)}>
                  {gameText('download')}
                </Button>
                {mayReviewSoFar(view) && (
                  <a class="button" href={addressOf(game.session.review)}>
                    {adviceText('review')}
                  </a>
                )}
                {phase.kind === 'over' && (
                  <Button
                    onPress={() =>
                      shareBoard({
                        name: versusInWords(setup),
                        sgf: sgfOf(withShownNames(view), dayOf(game.session.startedAt)),
                      })
                    }
                  >
                    {gameText('together')}
                  </Button>
                )}
                {dice && <Button onPress={() => setOpen('dice')}>{frisbeeText('dice.title')}</Button>}
                {phase.kind !== 'over' && isPlayer && (
                  <Button onPress={() => setOpen('resign')}>{gameText('resign')}</Button>
                )}
                {children}
              </div>
              <SettingsFields />
            </>
          )}
          {open === 'resign' && <Resignations game={game} close={close} />}
          {open === 'moves' && <MoveList setup={setup} position={game.position.value} />}
          {open === 'dice' && dice && <Dice dice={dice} />}
        </Dialog>
      )}
    </>
  );
}

/** An online game that is still running gets no review, and nor does a lead, who has only the crew's one bit. */
function mayReviewSoFar({ setup, phase, record }: TableView): boolean {
  return setup.venue !== 'online' && phase.kind !== 'over' && !hasCrew(setup) && record.turns.length > 0;
}

function Resignations({ game, close }: { game: LiveGame; close(): void }): VNode {
  const { setup } = game.view.value;
  return (
    <>
      <p>{gameText('resignHelp')}</p>
      <div class="actions wrapping">
        {game.seats.map((color) => (
          <Button key={color} look="danger" onPress={() => game.send(color, { type: 'resign' }).then(close)}>
            {game.you ? gameText('resign') : gameText('resignAs', { name: playerName(setup, color) })}
          </Button>
        ))}
        <Button onPress={close}>{gameText('keepPlaying')}</Button>
      </div>
    </>
  );
}
