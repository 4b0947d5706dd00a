import type { ComponentChildren, VNode } from 'preact';
import type { Color } from '../../rules/color.ts';
import type { Landing } from '../../rules/frisbee.ts';
import type { Point } from '../../rules/point.ts';
import type { Device } from '../board/points.tsx';
import type { Scene } from '../board/scene.ts';
import type { Remark } from './commentary.ts';

/**
 * What one part of the game puts on the screen. The board and the spoken status are shared by all parts, so
 * that the keyboard's place and a screen reader's attention survive from the first stone to the result.
 */
export interface Stage {
  readonly scene: Scene;
  readonly headline: string;
  readonly remarks: readonly Remark[];
  readonly controls: ComponentChildren;
  ghostAt?(point: Point): Color | null;
  oddsAt?(point: Point): readonly Landing[] | null;
  onPick?(point: Point, device: Device): void;
}

export function Status({
  stage,
  spoken,
}: {
  stage: Pick<Stage, 'headline' | 'remarks'>;
  spoken: string;
}): VNode {
  return (
    <div class="status" role="status">
      <span class="unseen">{spoken}</span>
      <h2>{stage.headline}</h2>
      {stage.remarks.map(({ text, tone }) => (
        <p key={text} class={tone}>
          {text}
        </p>
      ))}
    </div>
  );
}
