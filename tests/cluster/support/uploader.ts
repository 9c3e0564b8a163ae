/** A member who reaches the site only over HTTP. */
import { once } from 'node:events';
import { request } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { hashPassword } from '#server/accounts/passwords.ts';
import { newId } from '#server/ids.ts';

const cookiesOf = (response) => response.headers.getSetCookie().map((it) => it.split(';')[0]);

/** `origin` is the site's public address, and `url` one of its web servers. */
export async function signInNewMember({ db }, origin, url = origin) {
  const [email, password] = [`${newId()}@example.test`, 'long enough to pass'];
  const passwordHash = await hashPassword(password);
  const user = await db.user.create({
    data: { id: newId(), name: 'Member', email, passwordHash, approval: 'approved' },
  });
  const form = await fetch(`${url}/api/auth/csrf`);
  const answer = await fetch(`${url}/api/auth/callback/credentials`, {
    method: 'POST',
    redirect: 'manual',
    headers: { Origin: origin, Cookie: cookiesOf(form).join('; ') },
    body: new URLSearchParams({ ...(await form.json()), email, password }),
  });
  const session = cookiesOf(answer).filter((cookie) => cookie.startsWith('splat-fighter.'));
  if (session.length === 0) {
    throw new Error(`No session: ${answer.status} ${answer.headers.get('Location')}`);
  }
  return { user, headers: { Origin: origin, Cookie: session.join('; ') } };
}

/** An answer after which a tus client gives up. */
export class Refused extends Error {}

export function tusClient(member) {
  const common = { ...member.headers, 'Tus-Resumable': '1.0.0' };
  const partHeaders = (offset) => ({
    'Upload-Offset': String(offset),
    'Content-Type': 'application/offset+octet-stream',
  });

  async function send(url, method, headers = {}, body = undefined) {
    const signal = AbortSignal.timeout(60_000);
    const answer = await fetch(url, { method, headers: { ...common, ...headers }, body, signal });
    const text = await answer.text();
    if (answer.ok) return answer.headers;
    const isPassing = answer.status >= 500 || [409, 423].includes(answer.status);
    throw new (isPassing ? Error : Refused)(`${method} ${url}: ${answer.status} ${text}`);
  }

  return {
    /** Returns the upload's id. */
    async create(site, bytes, metadata) {
      const pairs = Object.entries(metadata).map(([name, value]) => `${name} ${btoa(value)}`);
      const headers = { 'Upload-Length': String(bytes), 'Upload-Metadata': pairs.join() };
      return (await send(`${site}/api/uploads`, 'POST', headers)).get('Location').split('/').at(-1);
    },

    async offset(site, id) {
      return Number((await send(`${site}/api/uploads/${id}`, 'HEAD')).get('Upload-Offset'));
    },

    async append(site, id, offset, part) {
      const headers = await send(`${site}/api/uploads/${id}`, 'PATCH', partHeaders(offset), part);
      return Number(headers.get('Upload-Offset'));
    },

    /** Promises all of `part`, and loses the connection after half. */
    async appendHalf(site, id, offset, part) {
      const headers = { ...common, ...partHeaders(offset), 'Content-Length': part.length };
      const sending = request(`${site}/api/uploads/${id}`, { method: 'PATCH', headers });
      await new Promise((resolve) => sending.write(part.subarray(0, part.length >> 1), resolve));
      await sleep(3000);
      await once(sending.destroy(), 'error');
    },
  };
}
