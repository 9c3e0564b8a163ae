/** A real SMTP server on loopback, which keeps what it is sent. */
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { SMTPServer } from 'smtp-server';

function unquoted(body) {
  const bytes = body
    .replaceAll('=\r\n', '')
    .replace(/=([0-9A-F]{2})/g, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)));
  return Buffer.from(bytes, 'latin1').toString();
}

export async function startMailbox() {
  const mails = [];
  const server = new SMTPServer({
    disabledCommands: ['STARTTLS'],
    allowInsecureAuth: true,
    disableReverseLookup: true,
    onAuth({ username, password }, _, done) {
      if (username === 'site' && password === 'p@ss word') done(null, { user: username });
      else done(new Error('Wrong password'));
    },
    async onData(stream, { envelope }, done) {
      const [head, ...rest] = (await text(stream)).split('\r\n\r\n');
      const body = rest.join('\r\n\r\n');
      const to = envelope.rcptTo.map(({ address }) => address).join();
      mails.push({ to, head, text: /quoted-printable/.test(head) ? unquoted(body) : body });
      done();
    },
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `smtp://site:p%40ss%20word@127.0.0.1:${server.server.address().port}`;
  return {
    settings: { url, from: 'Splat Fighter <site@example.test>' },
    mailsTo: (address) => mails.filter(({ to }) => to === address),
    stop: () => new Promise((resolve) => server.close(resolve)),
  };
}
