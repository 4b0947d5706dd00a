import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Color } from '../../rules/color.ts';
import type { Move, Point } from '../../rules/point.ts';
import { play } from '../../rules/position.ts';
import { Board } from '../board/board.tsx';
import type { Device } from '../board/points.tsx';
import type { Scene } from '../board/scene.ts';
import { settings } from '../storage/settings.ts';
import { Study } from '../study/study.tsx';
import { TopBar } from '../ui/page.tsx';
import { Commentary } from './commentary.tsx';
import type { Desk } from './desk.ts';
import { CommentPanel, SetupPanel, type Tool } from './editing.tsx';
import { Graph } from './graph.tsx';
import { Menu } from './menu.tsx';
import { OPEN_PAGE } from './opening.ts';
import { Stepper } from './stepper.tsx';
import { REVIEW, titleOf } from './words.ts';

/** The engine waits this long, so that a held key does not swamp it. */
const SETTLING_MILLISECONDS = 150;
const GROUND_GLOW = 0.45;

export function ReviewScreen({ desk }: { desk: Desk }): VNode {
  const { explorer, analysis, line, source } = desk;
  const { position } = explorer.step.value;
  const { progress } = analysis.review.value;
  const [editing, setEditing] = useState<'setup' | 'comment' | null>(null);
  const [tool, setTool] = useState<Tool>('black');
  useAnalysis(desk);

  function ghostAt(point: Point): Color | null {
    if (editing === 'setup') return tool === 'erase' || position.board.cells[point] ? null : tool;
    return !editing && play(position, point).ok ? position.toPlay : null;
  }

  function onPick(point: Point, device: Device): void {
    if (editing === 'setup')
      explorer.setUp(point, tool === 'erase' || position.board.cells[point] === tool ? null : tool);
    else if (!editing) explorer.play(point);
    // The board would otherwise keep the arrow keys, which someone with a mouse expects to step through moves.
    if (device !== 'keyboard' && document.activeElement instanceof HTMLElement) document.activeElement.blur();
  }

  const onDone = (): void => setEditing(null);
  return (
    <Study
      kind="review"
      size={position.board.size}
      bar={
        <TopBar title={titleOf(desk.game)} back={source.kept ? { page: 'game', id: source.kept } : OPEN_PAGE}>
          <Menu desk={desk} onEdit={setEditing} />
        </TopBar>
      }
      board={
        <Board
          scene={editing === 'setup' ? { board: position.board } : sceneOf(desk)}
          coordinates={settings.value.coordinates}
          preview={null}
          ghostAt={ghostAt}
          onPick={onPick}
        />
      }
    >
      {editing === 'setup' && <SetupPanel explorer={explorer} tool={tool} onTool={setTool} onDone={onDone} />}
      {editing === 'comment' && <CommentPanel explorer={explorer} onDone={onDone} />}
      {!editing && (
        <>
          {line.turns.length > 0 && (
            <div class="overview">
              <Graph desk={desk} />
              {progress < 1 && <progress aria-label={REVIEW.progress} value={progress} />}
            </div>
          )}
          <Stepper desk={desk} />
          <Commentary desk={desk} />
        </>
      )}
    </Study>
  );
}

/** Runs the review while the screen is up, has positions outside the game appraised, and keeps the edits. */
function useAnalysis(desk: Desk): void {
  const { analysis, explorer } = desk;
  const { position } = explorer.step.value;
  const edits = explorer.edits.value;
  const isWanted = desk.movesMade === null && !analysis.hasFailed.value;
  useEffect(() => {
    void analysis.run();
    return () => analysis.stop();
  }, [analysis]);
  useEffect(() => {
    const timer = setTimeout(() => isWanted && analysis.appraise(position), SETTLING_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [position, isWanted]);
  useEffect(() => {
    if (edits > 0) desk.keepEdits();
  }, [edits]);
}

function sceneOf(desk: Desk): Scene {
  const { explorer, remark, appraisal } = desk;
  const { board, last, terms } = explorer.step.value.position;
  const stones = (...moves: (Move | undefined)[]): Point[] =>
    moves.filter((move) => typeof move === 'number');
  if (remark) {
    const { kind, move, better, points } = remark;
    return {
      board,
      last,
      heat: board.cells.map((cell, point) => (!cell && points.includes(point) ? GROUND_GLOW : 0)),
      marks: {
        focus: points.filter((point) => board.cells[point]),
        bad: better === undefined ? [] : stones(move),
        good: stones(kind === 'praise' ? move : better),
        open: kind === 'luck' ? stones(move) : [],
      },
    };
  }
  const { branches } = explorer;
  const isAppraised = appraisal && !terms.captureGo;
  return {
    board,
    last,
    ownership: isAppraised && desk.showsOwnership.value ? appraisal.ownership : undefined,
    labels: Object.fromEntries(
      branches.length > 1
        ? branches.flatMap(({ move, letter }) => stones(move).map((point) => [point, letter]))
        : [],
    ),
    marks: { hint: isAppraised && !explorer.isInGame ? stones(appraisal.best) : [] },
    isTrial: !explorer.isInGame,
  };
}
