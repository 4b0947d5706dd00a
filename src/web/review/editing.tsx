// The two panels that take the commentary's place: setting up stones, and writing a comment.
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { emptyBoard } from '../../rules/board.ts';
import { COLORS, type Color } from '../../rules/color.ts';
import { Button } from '../ui/button.tsx';
import { Radios } from '../ui/fields.tsx';
import { COLOR_NAMES } from '../words/app.ts';
import type { Explorer } from './explorer.ts';
import { REVIEW } from './words.ts';

/** What a tap on the board leaves there while a position is set up. */
export type Tool = Color | 'erase';

interface Props {
  readonly explorer: Explorer;
  onDone(): void;
}

export function SetupPanel({
  explorer,
  onDone,
  tool,
  onTool,
}: Props & { tool: Tool; onTool(tool: Tool): void }): VNode {
  const { board, toPlay } = explorer.step.value.position;
  return (
    <>
      <div class="scrolling">
        <Radios<Tool>
          label={REVIEW.tool}
          value={tool}
          options={[...COLORS, 'erase']}
          show={(option) => REVIEW.tools[option]}
          onChange={onTool}
        />
        <Radios
          label={REVIEW.turn}
          value={toPlay}
          options={COLORS}
          show={(color) => COLOR_NAMES[color]}
          onChange={(color) => explorer.arrange(board, color)}
        />
      </div>
      <div class="actions">
        <Button onPress={() => explorer.arrange(emptyBoard(board.size), toPlay)}>{REVIEW.clear}</Button>
        <Button look="primary" onPress={onDone}>
          {REVIEW.done}
        </Button>
      </div>
    </>
  );
}

/** It writes into the record at every key, so nothing is lost however it is left. */
export function CommentPanel({ explorer, onDone }: Props): VNode {
  const [text, setText] = useState(explorer.comment);
  const field = useRef<HTMLTextAreaElement>(null);
  useEffect(() => field.current?.focus(), []);
  function onInput({ currentTarget: { value } }: { currentTarget: HTMLTextAreaElement }): void {
    setText(value);
    explorer.setComment(value);
  }
  return (
    <>
      <div class="scrolling">
        <label class="field">
          <span>{REVIEW.comment}</span>
          <textarea ref={field} rows={5} value={text} onInput={onInput} />
        </label>
      </div>
      <Button look="primary" onPress={onDone}>
        {REVIEW.done}
      </Button>
    </>
  );
}
