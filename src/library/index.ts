// `skipstone`: the four parts that most programs need. Like them, it runs in a browser and in Node alike.
export * from './bots.ts';
export * from './referee.ts';
export * from './rules.ts';
export * from './sgf.ts';
