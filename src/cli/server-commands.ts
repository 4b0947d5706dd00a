import { isIP } from 'node:net';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { engineOption, wholeNumber } from './options.ts';

type NewCommand = (name: string, summary: string, example: string) => Command;

const LOG_LEVELS = ['debug', 'info', 'warn', 'error', 'silent'];

/** `serve` and `admin`. The server's code is loaded only when one of them is run. */
export function defineServerCommands(command: NewCommand): void {
  withStorage(command('serve', 'serve the web app and online games', '--host 0.0.0.0 --port 8080'))
    .option('--port <n>', 'the port, or 0 for any free one', wholeNumber(0, 65_535), 8019)
    .option('--host <address>', '0.0.0.0 lets in other devices on your network', '127.0.0.1')
    .option('--public-url <url>', 'the address under which a proxy shows this server', webAddress)
    .option('--trust-proxy <addresses>', "the proxies whose word on a visitor's address counts", networks)
    .option('--no-chat', 'switch off all chat')
    .addOption(engineOption('offer this GTP engine as an opponent; may be repeated'))
    .addOption(
      new Option('--metrics-token <token>', 'open /metrics to this bearer token').env(
        'SKIPSTONE_METRICS_TOKEN',
      ),
    )
    .addOption(new Option('--log-level <level>', 'how much to log').choices(LOG_LEVELS).default('info'))
    .action(async (options) => (await import('./serve.ts')).runServe(options));

  const admin = command('admin', "look after a server's players and data", 'moderator Ada');
  const task = (
    name: keyof typeof import('./admin.ts').TASKS,
    operand: string,
    summary: string,
    example: string,
  ) =>
    withStorage(admin.command(`${name} ${operand}`))
      .description(summary)
      .addHelpText('after', `\nExample:\n  skipstone admin ${name} ${example}`)
      .action(async (argument, options) => (await import('./admin.ts')).runAdmin(name, argument, options));

  task('players', '[text]', 'list the players, or those with this in their name', 'ada');
  task('moderator', '<player>', 'make a player, given by name or id, a moderator', 'Ada').option(
    '--remove',
    'make them an ordinary player again',
  );
  task('reset-password', '<player>', 'give a player a new password, and print it', 'Ada');
  task('delete-player', '<player>', 'delete a player; their games stay, without the name', 'Ada');
  task(
    'backup',
    '<file>',
    'copy the SQLite database to a new file, even while it is served',
    'monday.sqlite',
  );
  task(
    'copy',
    '<url>',
    'copy the SQLite database into an empty PostgreSQL one',
    'postgres://go@localhost/go',
  );
}

function withStorage(command: Command): Command {
  return command
    .option('--data <dir>', "the folder of the SQLite database (default: the user's data folder)")
    .addOption(
      new Option('--database-url <url>', 'keep everything in PostgreSQL instead').env(
        'SKIPSTONE_DATABASE_URL',
      ),
    );
}

function networks(text: string): string[] {
  const list = text.split(',').map((part) => part.trim());
  const isValid = (network: string): boolean => {
    const [, address = '', prefix = '1'] = /^([^/]+)(?:\/([1-9]\d*))?$/.exec(network) ?? [];
    return isIP(address) !== 0 && Number(prefix) <= (isIP(address) === 4 ? 32 : 128);
  };
  if (list.every(isValid)) return list;
  throw new InvalidArgumentError(
    'Give addresses or networks with commas between, such as 127.0.0.1,10.0.0.0/8.',
  );
}

function webAddress(text: string): string {
  if (/^https?:\/\//.test(text) && URL.canParse(text)) return new URL(text.replace(/\/?$/, '/')).href;
  throw new InvalidArgumentError('Give a whole address, such as https://go.example.org/.');
}
