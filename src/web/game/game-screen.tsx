import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { DeadGroup } from '../../rules/findings.ts';
import type { Result } from '../../rules/result.ts';
import { Board } from '../board/board.tsx';
import { settings } from '../storage/settings.ts';
import { Button } from '../ui/button.tsx';
import { Page, TopBar } from '../ui/page.tsx';
import { GAME, REFUSALS } from '../words/game.ts';
import { RULES_TITLES, sizeInWords } from '../words/setup.ts';
import { lastMoveInWords, MOST_REMARKS, type Remark } from './commentary.ts';
import { countingStage } from './counting.tsx';
import { useDemonstration } from './demonstration.tsx';
import { Menu } from './menu.tsx';
import { Players } from './players.tsx';
import { playingStage } from './playing.tsx';
import { resultStage } from './result.tsx';
import { solePerson } from './seats.ts';
import { type OpenFault, Session } from './session.ts';
import { type Stage, Status } from './stage.tsx';

export function GameScreen({ id }: { id: string }): VNode | null {
  const [opened, setOpened] = useState<Result<Session, OpenFault> | null>(null);
  useEffect(() => {
    const opening = Session.open(id);
    void opening.then(setOpened);
    return () => void opening.then((session) => session.ok && session.value.close());
  }, [id]);
  if (!opened) return null;
  if (opened.ok) return <Game session={opened.value} />;
  return (
    <Page title={GAME.title}>
      <p class="card">{GAME.cannotOpen[opened.error]}</p>
    </Page>
  );
}

function useStage(session: Session): Stage {
  const { phase } = session.view.value;
  const index = useSignal(0);
  const [shown, show] = useState<DeadGroup | null>(null);
  const demonstration = useDemonstration(session, phase.kind === 'counting' ? shown : null, () => show(null));
  if (phase.kind === 'over') return resultStage(session, phase.outcome);
  if (phase.kind === 'counting') return demonstration ?? countingStage(session, phase, { index, show });
  return playingStage(session);
}

/** A word that takes the place of the stage's own remarks. */
function interruption({ trouble, refusal }: Session): Remark | null {
  if (trouble.value) return { text: GAME.trouble[trouble.value.who], tone: 'warning' };
  return refusal.value && { text: REFUSALS[refusal.value], tone: 'warning' };
}

function Game({ session }: { session: Session }): VNode {
  const view = session.view.value;
  const position = session.position.value;
  const { size, rules } = view.setup.terms;
  const stage = useStage(session);
  const urgent = interruption(session);
  const isAlsoElsewhere = session.sharedAtTurn.value === view.turn && stage.remarks.length < MOST_REMARKS;
  const remarks = urgent
    ? [urgent]
    : [...stage.remarks, ...(isAlsoElsewhere ? [{ text: GAME.otherTab }] : [])];
  return (
    <main
      class={solePerson(view.setup) ? 'game' : 'game shared'}
      data-phase={view.phase.kind}
      style={{ '--shape': (size.width + 0.7) / (size.height + 0.7) }}
    >
      <TopBar title={`${sizeInWords(size)} · ${RULES_TITLES[rules]}`}>
        <Menu session={session} />
      </TopBar>
      <Players view={view} position={position} />
      <Board
        scene={stage.scene}
        coordinates={settings.value.coordinates}
        preview={session.preview.value}
        ghostAt={(point) => stage.ghostAt?.(point) ?? null}
        onPick={(point, device) => stage.onPick?.(point, device)}
      />
      <section class="panel" aria-label={GAME.panel}>
        <Status
          stage={{ headline: stage.headline, remarks }}
          spoken={lastMoveInWords(view.setup, position)}
        />
        {session.trouble.value && <Button onPress={() => session.retry()}>{GAME.retry}</Button>}
        {stage.controls}
      </section>
    </main>
  );
}
