import fc from 'fast-check';

// Property tests draw the same cases on every run. Set SEED to explore others.
fc.configureGlobal({ seed: Number(process.env.SEED ?? 81) });
