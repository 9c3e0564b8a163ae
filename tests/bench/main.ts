/** `npm run bench -- NAME [INPUT] [--json FILE]`. Each other file here is one benchmark. */
import { readdirSync, writeFileSync } from 'node:fs';
import { parse, resolve } from 'node:path';
import { parseArgs } from 'node:util';

const names = readdirSync(import.meta.dirname)
  .filter((file) => file.endsWith('.ts') && file !== 'main.ts')
  .map((file) => parse(file).name);

const { values, positionals } = parseArgs({
  options: { json: { type: 'string' } },
  allowPositionals: true,
});
const [name = '', input] = positionals;
if (!names.includes(name)) {
  console.error(`Usage: npm run bench -- ${names.join('|')} [INPUT] [--json FILE]`);
  process.exit(1);
}

/** npm runs scripts from the project's root, and paths mean where the user stands. */
const fromUser = (path: string) => resolve(process.env.INIT_CWD ?? '', path);

const { run } = await import(`./${name}.ts`);
const figures: Record<string, number> = await run(input && fromUser(input));
for (const [figure, value] of Object.entries(figures)) {
  console.log(`${figure.padEnd(32)}${String(Number(value.toPrecision(5))).padStart(12)}`);
}
if (values.json) writeFileSync(fromUser(values.json), `${JSON.stringify(figures, null, 2)}\n`);
