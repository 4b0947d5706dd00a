import type { RuleName } from './levels.ts';
import type { Rule } from './rule.ts';
import { answer } from './rules/answer.ts';
import { answerPeep } from './rules/answer-peep.ts';
import { atari } from './rules/atari.ts';
import { capture } from './rules/capture.ts';
import { caution } from './rules/caution.ts';
import { connect } from './rules/connect.ts';
import { corner } from './rules/corner.ts';
import { cut } from './rules/cut.ts';
import { defend } from './rules/defend.ts';
import { extend } from './rules/extend.ts';
import { influence } from './rules/influence.ts';
import { invade } from './rules/invade.ts';
import { line } from './rules/line.ts';
import { makeEyes } from './rules/make-eyes.ts';
import { monkeyJump } from './rules/monkey-jump.ts';
import { openArea } from './rules/open-area.ts';
import { reduceLiberties } from './rules/reduce-liberties.ts';
import { save } from './rules/save.ts';
import { seal } from './rules/seal.ts';
import { shape } from './rules/shape.ts';
import { side } from './rules/side.ts';
import { vitalPoint } from './rules/vital-point.ts';

export const RULES: Readonly<Record<RuleName, Rule>> = {
  save,
  capture,
  connect,
  'answer-peep': answerPeep,
  defend,
  'make-eyes': makeEyes,
  corner,
  side,
  line,
  extend,
  'open-area': openArea,
  shape,
  answer,
  seal,
  caution,
  'reduce-liberties': reduceLiberties,
  atari,
  cut,
  'monkey-jump': monkeyJump,
  'vital-point': vitalPoint,
  influence,
  invade,
};

export const RULE_NAMES = Object.keys(RULES) as readonly RuleName[];
