#!/usr/bin/env node
import { CommanderError } from 'commander';
import { BAD_USAGE } from './exit.ts';
import { defineProgram } from './program.ts';

// A reader that has seen enough, as `head` has, closes the pipe. That is no error.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit();
});

const args = process.argv.slice(2);
defineProgram(args)
  .parseAsync(args, { from: 'user' })
  .catch((error) => {
    if (!(error instanceof CommanderError)) throw error;
    process.exitCode = error.exitCode === 0 ? 0 : BAD_USAGE;
  });
