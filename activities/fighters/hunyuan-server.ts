/** The two requests to Hunyuan3D's own server that answer at once. */
import {
  generationStatus,
  generationTicket,
  type HunyuanServer,
} from '#contracts/fighter-workflow.ts';

const REQUEST_MS = 60_000;
const GLB_HEADER_BYTES = 12;

/** The server has said that the generation is lost. */
export class GenerationFailed extends Error {}

async function ask({ url }: HunyuanServer, path: string, signal: AbortSignal, body?: object) {
  const sent = body && {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify(body),
  };
  const patient = AbortSignal.any([signal, AbortSignal.timeout(REQUEST_MS)]);
  const response = await fetch(`${url.replace(/\/+$/, '')}/${path}`, {
    ...sent,
    signal: patient,
  }).catch(() => {
    signal.throwIfAborted();
    // Without its cause, whose words would reach the uploader with the server's address in them.
    throw new Error('Hunyuan3D’s server does not answer.');
  });
  if (!response.ok) throw new Error(`Hunyuan3D’s server answered ${response.status}.`);
  return response.json();
}

/** `cutout` is a transparent PNG, since 2.1 removes no backgrounds. Returns the generation's id. */
export async function submit(server: HunyuanServer, cutout: Buffer, signal: AbortSignal) {
  const body = { image: cutout.toString('base64'), texture: server.paints, octree_resolution: 256 };
  const ticket = generationTicket.safeParse(await ask(server, 'send', signal, body)).data;
  if (!ticket) throw new Error('The server in the settings does not answer as Hunyuan3D’s does.');
  return ticket.uid;
}

/** The GLB. Null for a generation that is running, has crashed or is unknown: they look alike. */
export async function collect(server: HunyuanServer, uid: string, signal: AbortSignal) {
  const answer = generationStatus.parse(await ask(server, `status/${uid}`, signal));
  if (answer.status === 'error') {
    throw new GenerationFailed(`Hunyuan3D failed: ${answer.message ?? 'it does not say why.'}`);
  }
  const file = Buffer.from(answer.model_base64 ?? '', 'base64');
  if (answer.status !== 'completed' || file.length < GLB_HEADER_BYTES) return null;
  if (file.toString('latin1', 0, 4) !== 'glTF') {
    throw new GenerationFailed('Hunyuan3D sent something that is not a GLB.');
  }
  // It calls a generation completed as soon as its file exists, also while that is being written.
  return file.length < file.readUInt32LE(8) ? null : file;
}
