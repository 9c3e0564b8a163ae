/** The command line proper. The launcher runs it on the project's Node, with its packages there. */
import { existsSync } from 'node:fs';
import { explain, Problem } from './launcher/problem.js';
import { say } from './launcher/status-line.js';
import { USAGE } from './launcher/usage.js';

/** Takes the words after the command's name and returns the exit status. */
type Command = (words: string[], interrupted: AbortSignal) => Promise<number>;

const COMMANDS = new Map<string, () => Promise<Command>>([
  ['start', async () => (await import('./commands/start.ts')).start],
  ['arena', async () => (await import('./commands/arena.ts')).arena],
  ['fighter', async () => (await import('./commands/fighter.ts')).fighter],
  ['doctor', async () => (await import('./commands/doctor.ts')).doctor],
  ['gpu', async () => (await import('./commands/gpu.ts')).gpu],
  ['install', async () => (await import('./commands/install.ts')).install],
  ['backup', async () => (await import('./commands/backup.ts')).backup],
  ['restore', async () => (await import('./commands/backup.ts')).restore],
  ['admin-link', async () => (await import('./commands/admin-link.ts')).adminLink],
]);

/** Through `npm run`. An installed package has neither these nor the tests and tools that they run. */
const CHECKOUT_COMMANDS: typeof COMMANDS = new Map([
  ['test', async () => (await import('./develop/test.ts')).test],
  ['lint', async () => (await import('./develop/lint.ts')).lint],
  ['bench', async () => (await import('./develop/bench.ts')).bench],
  ['generate', async () => (await import('./develop/generate.ts')).generate],
  ['shell', async () => (await import('./develop/shell.ts')).shell],
]);

async function commandNamed(name: string): Promise<Command> {
  const load = COMMANDS.get(name) ?? CHECKOUT_COMMANDS.get(name);
  if (load === undefined) throw new Problem(`${USAGE}\n\nThere is no command "${name}".`);
  if (CHECKOUT_COMMANDS.has(name) && !existsSync(new URL('develop', import.meta.url))) {
    throw new Problem(`"${name}" is not in the installed package. In a clone: npm run ${name}`);
  }
  return load();
}

function describe(error: unknown): string {
  if (!(error instanceof Error)) return explain(error);
  if ('code' in error && String(error.code).startsWith('ERR_PARSE_ARGS')) {
    return `${USAGE}\n\n${error.message}`;
  }
  return error.name === 'Rejection' ? error.message : explain(error);
}

async function main([name = '', ...words]: string[]): Promise<number> {
  const interruption = new AbortController();
  const interrupt = () => interruption.abort(new Problem('Interrupted.'));
  for (const event of ['SIGINT', 'SIGTERM', 'SIGHUP', 'disconnect']) process.on(event, interrupt);
  // A closed terminal or pipe must not keep the services from being stopped in order.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', interrupt);
  try {
    return await (await commandNamed(name))(words, interruption.signal);
  } catch (error) {
    say(describe(error), process.stderr);
    return 1;
  }
}

process.exit(await main(process.argv.slice(2)));
