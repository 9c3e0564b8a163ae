/** What a test may start beside the site, all on loopback: web servers, proxies, coturn and LiveKit. */
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { createServer as createTlsServer } from 'node:tls';
import { layOut } from '#cli/services/data-folder.ts';
import { findRunning, Instance } from '#cli/services/instance.ts';
import { freePort, isListening, LOOPBACK } from '#cli/services/ports.ts';
import { buildSite, startSite } from '#cli/services/site.ts';
import { scratchFolder } from '../../support/data.ts';

export class Servers {
  readonly #data = layOut(scratchFolder());
  readonly #instance = Instance.claim(this.#data);
  readonly #proxies = [];

  /** A second one on the site's database, with its own settings. Returns its address. */
  async webServer(online = {}, publicUrl = undefined) {
    const { supervisor } = await this.#instance;
    const { where } = findRunning(layOut(process.env.SPLAT_FIGHTER_TEST_DATA));
    writeFileSync(this.#data.settings, JSON.stringify({ online }));
    const port = await freePort();
    const url = `http://${LOOPBACK}:${port}`;
    await startSite(supervisor, {
      data: this.#data,
      where: { ...where, SPLAT_FIGHTER_SETTINGS: this.#data.settings },
      address: { host: LOOPBACK, port, url: publicUrl ?? url },
      build: await buildSite(),
    });
    return url;
  }

  /** Returns the site's settings for it. */
  async coturn() {
    const [port, secret] = [await freePort(), 'a secret for the tests'];
    const options = {
      'listening-ip': LOOPBACK,
      'relay-ip': LOOPBACK,
      'listening-port': port,
      'static-auth-secret': secret,
      realm: 'splat-fighter',
      'log-file': 'stdout',
      pidfile: join(this.#data.root, 'coturn.pid'),
      userdb: join(this.#data.root, 'coturn.db'),
    };
    const flags = [
      'use-auth-secret',
      'allow-loopback-peers',
      'no-cli',
      'no-tls',
      'no-dtls',
      'no-rfc5780',
    ];
    const args = [
      '-n',
      ...flags.map((it) => `--${it}`),
      ...Object.entries(options).map((it) => `--${it.join('=')}`),
    ];
    await this.#start('coturn', process.env.SPLAT_FIGHTER_COTURN, args, port);
    return { urls: [`turn:${LOOPBACK}:${port}?transport=udp`], secret, relayOnly: true };
  }

  /** Returns the site's settings for it. */
  async liveKit() {
    const [port, udp] = [await freePort(), await freePort()];
    const [apiKey, apiSecret] = ['tests', 'a secret for the tests, of over 32 characters'];
    const rtc = {
      udp_port: udp,
      tcp_port: 0,
      node_ip: LOOPBACK,
      use_external_ip: false,
      enable_loopback_candidate: true,
      ips: { includes: [`${LOOPBACK}/32`] },
      // An empty list would mean its defaults, which are public.
      stun_servers: [`${LOOPBACK}:${udp}`],
    };
    const config = { port, bind_addresses: [LOOPBACK], rtc, keys: { [apiKey]: apiSecret } };
    await this.#start(
      'livekit',
      process.env.SPLAT_FIGHTER_LIVEKIT,
      ['--config-body', JSON.stringify(config)],
      port,
    );
    return { url: `ws://${LOOPBACK}:${port}`, apiKey, apiSecret };
  }

  /** Passes bytes on to `target`, which may be set later. While it is cut, they vanish, and new connections are turned away. */
  async proxy({ target = '', hasTls = false }) {
    const proxy = { port: 0, target, isCut: false };
    const sockets = new Set();
    const pass = (client) => {
      if (proxy.isCut) return client.destroy();
      const upstream = connect(Number(new URL(proxy.target).port), LOOPBACK);
      // A stream that has lost bytes is of no more use, but neither end is told.
      let isBroken = false;
      for (const [from, to] of [
        [client, upstream],
        [upstream, client],
      ]) {
        sockets.add(from.setNoDelay());
        from.on('data', (bytes) => {
          isBroken ||= proxy.isCut;
          if (!isBroken) to.write(bytes);
        });
        from.on('error', () => {}).on('close', () => isBroken || to.end());
      }
    };
    const server = hasTls ? createTlsServer(this.#certificate(), pass) : createServer(pass);
    await once(server.listen(0, LOOPBACK), 'listening');
    proxy.port = server.address().port;
    this.#proxies.push(() => {
      server.close();
      for (const socket of sockets) socket.destroy();
    });
    return proxy;
  }

  async stop() {
    for (const close of this.#proxies) close();
    await (await this.#instance).stop();
    rmSync(this.#data.root, { recursive: true });
  }

  #certificate() {
    const [key, cert] = ['key.pem', 'cert.pem'].map((name) => join(this.#data.root, name));
    const request = ['req', '-x509', '-newkey', 'rsa:2048', '-nodes', '-subj', '/CN=fight.test'];
    execFileSync('openssl', [...request, '-keyout', key, '-out', cert], { stdio: 'pipe' });
    return { key: readFileSync(key), cert: readFileSync(cert) };
  }

  async #start(name, program, args, port) {
    const { supervisor } = await this.#instance;
    await supervisor.start({
      name,
      program,
      args,
      options: {},
      stopSignal: 'SIGKILL',
      isReady: () => isListening(port),
    });
  }
}
