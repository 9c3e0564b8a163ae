import { servicesProgram } from '../toolchain/services.ts';
import type { DataFolder } from './data-folder.ts';
import { freePort, isListening, LOOPBACK } from './ports.ts';
import type { Supervisor } from './supervisor.ts';

/** Temporal's own single-process server, on a file. Returns its address. */
export async function startTemporal(
  supervisor: Supervisor,
  data: DataFolder,
  namespace: string,
): Promise<string> {
  const port = await freePort();
  await supervisor.start({
    name: 'temporal',
    program: servicesProgram('temporal'),
    args: [
      ...['server', 'start-dev', '--headless', '--ip', LOOPBACK, '--port', String(port)],
      ...['--db-filename', data.temporal, '--namespace', namespace],
    ],
    stopSignal: 'SIGINT',
    isStore: true,
    // It prints its address once the default namespace answers.
    isReady: async (log) => log.includes(`:${port}`) && (await isListening(port)),
  });
  return `${LOOPBACK}:${port}`;
}
