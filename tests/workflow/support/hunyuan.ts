/** Stands in for Hunyuan3D's server, which needs a GPU. It has the same routes and the same silences. */
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { afterAll } from 'vitest';

export async function startHunyuan() {
  const hunyuan = {
    url: '',
    /** Each has the request's `body`, and is `processing` until it is given a `file`. */
    generations: [],
  };
  const server = createServer(async (request, response) => {
    const answer = (status, body) => response.writeHead(status).end(JSON.stringify(body));
    if (request.method === 'POST' && request.url === '/send') {
      const generation = { uid: randomUUID(), body: await json(request), polls: 0 };
      hunyuan.generations.push(generation);
      return answer(200, { uid: generation.uid });
    }
    if (!request.url.startsWith('/status/')) return answer(404, { detail: 'Not Found' });
    const generation = hunyuan.generations.find(({ uid }) => request.url === `/status/${uid}`);
    if (generation) generation.polls++;
    if (generation?.isBusy) return request.socket.destroy();
    if (!generation?.file) return answer(200, { status: 'processing' });
    return answer(200, { status: 'completed', model_base64: generation.file.toString('base64') });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  afterAll(() => server.close().closeAllConnections());
  hunyuan.url = `http://127.0.0.1:${server.address().port}/`;
  return hunyuan;
}
