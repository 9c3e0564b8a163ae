import { parseArgs } from 'node:util';
import { issueResetToken } from '#server/accounts/reset.ts';
import { issueSetupToken } from '#server/accounts/setup.ts';
import { migrate } from '#server/database/migrate.ts';
import { dataFolder } from '../launcher/folders.js';
import { Problem } from '../launcher/problem.js';
import { say } from '../launcher/status-line.js';
import { layOut } from '../services/data-folder.ts';
import { withDatabase } from '../services/database.ts';
import { originOf } from '../services/environment.ts';
import { findRunning } from '../services/instance.ts';
import { LOOPBACK, USUAL_SITE_PORT } from '../services/ports.ts';
import { connected } from '../services/reach.ts';
import { setupLink } from '../services/setup-link.ts';
import { localUrl } from '../services/site.ts';

const USE = 'Name one account: splat-fighter admin-link EMAIL';

export async function adminLink(words: string[], interrupted: AbortSignal): Promise<number> {
  const options = { 'public-url': { type: 'string' } } as const;
  const { values, positionals } = parseArgs({ args: words, options, allowPositionals: true });
  const [email] = positionals;
  if (positionals.length > 1) throw new Problem(USE);
  const data = layOut(dataFolder());
  const url =
    originOf(values['public-url']) ??
    findRunning(data)?.siteUrl ??
    localUrl(LOOPBACK, Number(process.env.PORT) || USUAL_SITE_PORT);

  const token = await withDatabase(data, interrupted, async (where) => {
    await migrate(where.DATABASE_URL);
    return connected(where, (backend) =>
      email === undefined ? issueSetupToken(backend) : issueResetToken(backend, email),
    );
  });
  if (token === null) {
    throw new Problem(email ? `No account has the email ${email}.` : `There is an admin. ${USE}`);
  }
  say(email ? `Choose a new password (works once): ${url}/reset/${token}` : setupLink(url, token));
  return 0;
}
