import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { describeProblem } from '../../sgf/problem.ts';
import { sgfOf } from '../../table/sgf.ts';
import { solePerson } from '../game/seats.ts';
import type { SectionProps } from '../route.ts';
import { loadView } from '../storage/shelf.ts';
import { deskFor } from './desk.ts';
import { type Source, setSource, source } from './open.ts';
import { OpenPage } from './open-page.tsx';
import { useDropAndPaste } from './opening.ts';
import { ReviewScreen } from './review-screen.tsx';
import { OPENING } from './words.ts';
import './review.css';

/** `game` is the open game, `kept/ID` one that was played on this device, and anything else the page that opens files. */
export function Root({ path: [place, id] }: SectionProps): VNode | null {
  useDropAndPaste();
  if (place === 'kept' && id) return <Kept key={id} id={id} />;
  return place === 'game' && source.value ? <Opened source={source.value} /> : <OpenPage />;
}

function Opened({ source }: { source: Source }): VNode {
  const desk = deskFor(source);
  return desk.ok ? (
    <ReviewScreen key={source} desk={desk.value} />
  ) : (
    <OpenPage fault={describeProblem(desk.error)} />
  );
}

function Kept({ id }: { id: string }): VNode | null {
  const [state, setState] = useState<'loading' | 'ready' | 'notKept'>('loading');
  useEffect(() => {
    void loadView(id).then((view) => {
      const sgf = view && sgfOf(view);
      const isOpen = source.value?.kept === id && source.value.sgf === sgf;
      if (view && sgf && !isOpen) setSource({ sgf, side: solePerson(view.setup) ?? undefined, kept: id });
      setState(view ? 'ready' : 'notKept');
    });
  }, [id]);
  if (state === 'notKept') return <OpenPage fault={OPENING.notKept} />;
  return state === 'ready' && source.value ? <Opened source={source.value} /> : null;
}
