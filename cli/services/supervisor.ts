import { type SpawnOptions, spawn } from 'node:child_process';
import { closeSync, existsSync, openSync, readFileSync, renameSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { identify } from '../launcher/identity.js';
import { Problem } from '../launcher/problem.js';
import { tether } from '../launcher/programs.js';
import { say } from '../launcher/status-line.js';
import { type DataFolder, writePrivately } from './data-folder.ts';
import { endGroup, signalGroup } from './process-groups.ts';

export interface Service {
  /** Also names its log. */
  name: string;
  program: string;
  args: string[];
  options?: SpawnOptions;
  stopSignal: NodeJS.Signals;
  /** Others depend on it, so it is stopped after them. */
  isStore?: boolean;
  /** Gets what the service has logged since it was started. */
  isReady(log: string): boolean | Promise<boolean>;
}

export type RunningService = Pick<Service, 'name' | 'stopSignal' | 'isStore'> & {
  identity: string;
};

const READY_WITHIN_MS = 180_000;
const LONGEST_BACKOFF_MS = 30_000;
const LOG_BYTES = 20e6;

/** Runs services, each in a process group of its own, and starts them again when they die. */
export class Supervisor {
  readonly #data: DataFolder;
  readonly #running = new Map<string, RunningService>();
  #stopping = false;

  /** The caller holds the data folder's lock. */
  constructor(data: DataFolder) {
    this.#data = data;
  }

  /** Ends what a supervisor of this data folder left behind when it was killed. */
  async endLeftovers(): Promise<void> {
    if (!existsSync(this.#data.processes)) return;
    await endAll(JSON.parse(readFileSync(this.#data.processes, 'utf8')));
  }

  /** Resolves once the service is ready. One that dies before then is an error. */
  async start(service: Service): Promise<void> {
    const log = this.#logOf(service);
    const size = () => statSync(log, { throwIfNoEntry: false })?.size ?? 0;
    if (size() > LOG_BYTES) renameSync(log, `${log}.old`);
    const offset = size();
    const logged = () => readFileSync(log).subarray(offset).toString();
    const fail = (what: string) =>
      new Problem(`${logged().slice(-3000)}\n${service.name} ${what}. Its log is ${log}`);

    const ended = this.#spawn(service);
    const deadline = Date.now() + READY_WITHIN_MS;
    while (!(await service.isReady(logged()))) {
      const how = await Promise.race([ended, sleep(100)]);
      if (how !== undefined) throw fail(`stopped while starting (${how})`);
      if (Date.now() > deadline) throw fail('did not become ready');
    }
    void this.#keepAlive(service, ended);
  }

  async stop(): Promise<void> {
    this.#stopping = true;
    await endAll([...this.#running.values()]);
  }

  get stopping(): boolean {
    return this.#stopping;
  }

  async #keepAlive(service: Service, firstEnd: Promise<string>): Promise<void> {
    let backoff = 1000;
    for (let ended = firstEnd; ; ended = this.#spawn(service)) {
      const began = Date.now();
      const how = await ended;
      if (this.#stopping) return;
      backoff = Date.now() - began > 60_000 ? 1000 : Math.min(2 * backoff, LONGEST_BACKOFF_MS);
      const news = `${service.name} stopped (${how}) and is started again.`;
      say(`${news} Its log is ${this.#logOf(service)}`, process.stderr);
      await sleep(backoff);
    }
  }

  /** Resolves with how the service ended. */
  #spawn({ name, program, args, options, stopSignal, isStore }: Service): Promise<string> {
    if (this.#stopping) return Promise.resolve('not started');
    const log = openSync(this.#logOf({ name }), 'a');
    const child = spawn(program, args, { ...options, detached: true, stdio: ['ignore', log, log] });
    closeSync(log);
    const { pid } = child;
    if (pid === undefined) {
      return new Promise((resolve) => child.once('error', (error) => resolve(error.message)));
    }
    const release = tether(pid, stopSignal);
    this.#running.set(name, { name, identity: identify(pid) ?? '', stopSignal, isStore });
    writePrivately(this.#data.processes, JSON.stringify([...this.#running.values()]));
    return new Promise((resolve) => {
      child.once('exit', (status, signal) => {
        signalGroup(pid, 'SIGKILL');
        release();
        resolve(signal ?? `status ${status}`);
      });
    });
  }

  #logOf({ name }: Pick<Service, 'name'>): string {
    return join(this.#data.logs, `${name}.log`);
  }
}

async function endAll(services: RunningService[]): Promise<void> {
  for (const stores of [false, true]) {
    const turn = services.filter(({ isStore = false }) => isStore === stores);
    await Promise.all(turn.map(({ identity, stopSignal }) => endGroup(identity, stopSignal)));
  }
}
