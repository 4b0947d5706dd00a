// `skipstone/referee`
export { decidedFor } from '../referee/decided.ts';
export { examine } from '../referee/examine.ts';
export type { Findings } from '../rules/findings.ts';
