import { type SpawnOptions, spawn } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { identify } from '../launcher/identity.js';
import { Problem } from '../launcher/problem.js';
import { tether } from '../launcher/programs.js';
import { say } from '../launcher/status-line.js';
import { type DataFolder, writePrivately } from './data-folder.ts';
import { endGroup, signalGroup } from './process-groups.ts';
import { ServiceLog } from './service-log.ts';

export interface Service {
  /** Also names its log. */
  name: string;
  program: string;
  args: string[];
  options?: SpawnOptions;
  stopSignal: NodeJS.Signals;
  /** Others depend on it, so it is stopped after them. */
  isStore?: boolean;
  /** Before each start. */
  prepare?(): Promise<void>;
  /** Gets what the service has logged since it was started. */
  isReady(log: string): boolean | Promise<boolean>;
}

export type RunningService = Pick<Service, 'name' | 'stopSignal' | 'isStore'> & {
  identity: string;
};

const READY_WITHIN_MS = 180_000;
const RESTART_MS = 1000;
/** One that dies sooner, and was never ready, is in a crash loop. */
const STEADY_MS = 5000;
const LONGEST_BACKOFF_MS = 30_000;

/** Runs services, each in a process group of its own, and starts them again when they die. */
export class Supervisor {
  readonly #data: DataFolder;
  readonly #running = new Map<string, RunningService>();
  readonly #logs: ServiceLog[] = [];
  readonly #echoesLogs: boolean;
  #stopping = false;

  /** The caller holds the data folder's lock. */
  constructor(data: DataFolder, echoesLogs = false) {
    this.#data = data;
    this.#echoesLogs = echoesLogs;
  }

  /** Ends what a supervisor of this data folder left behind when it was killed. */
  async endLeftovers(): Promise<void> {
    if (!existsSync(this.#data.processes)) return;
    await endAll(JSON.parse(readFileSync(this.#data.processes, 'utf8')));
  }

  /** Resolves once the service is ready. One that dies before then is an error. */
  async start(service: Service): Promise<void> {
    if (this.#stopping) throw new Problem(`${service.name} was not started.`);
    const log = new ServiceLog(join(this.#data.logs, `${service.name}.log`), this.#echoesLogs);
    this.#logs.push(log);
    const ended = this.#spawn(service, log);
    const mishap = await this.#untilReady(service, log, ended);
    if (mishap !== null) {
      const lastWords = this.#echoesLogs ? '' : `${log.recent().slice(-3000)}\n`;
      throw new Problem(`${lastWords}${service.name} ${mishap}. Its log is ${log.file}`);
    }
    void this.#keepAlive(service, log, ended);
  }

  async stop(): Promise<void> {
    this.#stopping = true;
    await endAll([...this.#running.values()]);
    for (const log of this.#logs.splice(0)) log.close();
  }

  get stopping(): boolean {
    return this.#stopping;
  }

  /** Null, or what has happened instead. */
  async #untilReady(service: Service, log: ServiceLog, ended: Promise<string>) {
    for (const deadline = Date.now() + READY_WITHIN_MS; Date.now() < deadline; ) {
      const how = await Promise.race([ended, sleep(100)]);
      if (how !== undefined) return `stopped while starting (${how})`;
      if (await service.isReady(log.recent())) return null;
    }
    return 'did not become ready';
  }

  async #keepAlive(service: Service, log: ServiceLog, firstEnd: Promise<string>): Promise<void> {
    let [ended, wasReady, began, pause] = [firstEnd, true, Date.now(), RESTART_MS];
    for (;;) {
      const how = await ended;
      if (this.#stopping) return;
      const wasSteady = wasReady || Date.now() - began >= STEADY_MS;
      pause = wasSteady ? RESTART_MS : Math.min(2 * pause, LONGEST_BACKOFF_MS);
      const news = `${service.name} stopped (${how}) and is started again in ${pause / 1000} s.`;
      say(`${news} Its log is ${log.file}`, process.stderr);
      await sleep(pause);
      began = Date.now();
      ended = this.#spawn(service, log);
      wasReady = (await this.#untilReady(service, log, ended)) === null;
    }
  }

  /** Resolves with how the service ended. */
  async #spawn(service: Service, log: ServiceLog): Promise<string> {
    const { name, program, args, options, stopSignal, isStore } = service;
    log.forget();
    await service.prepare?.();
    if (this.#stopping) return 'not started';
    const child = spawn(program, args, {
      ...options,
      env: { ...(options?.env ?? process.env), SPLAT_FIGHTER_SERVICE: name },
      detached: true,
      stdio: ['ignore', log.descriptor, log.descriptor],
    });
    const { pid } = child;
    if (pid === undefined) {
      return new Promise((resolve) => child.once('error', (error) => resolve(error.message)));
    }
    const release = tether(pid, stopSignal);
    this.#running.set(name, { name, identity: identify(pid) ?? '', stopSignal, isStore });
    try {
      writePrivately(this.#data.processes, JSON.stringify([...this.#running.values()]));
    } catch (error) {
      // A full disk must not end the other services. The tether still ends this one.
      say(`Cannot record the process of ${name}: ${(error as Error).message}`, process.stderr);
    }
    return new Promise((resolve) => {
      child.once('exit', (status, signal) => {
        signalGroup(pid, 'SIGKILL');
        release();
        resolve(signal ?? `status ${status}`);
      });
    });
  }
}

async function endAll(services: RunningService[]): Promise<void> {
  for (const stores of [false, true]) {
    const turn = services.filter(({ isStore = false }) => isStore === stores);
    await Promise.all(turn.map(({ identity, stopSignal }) => endGroup(identity, stopSignal)));
  }
}
