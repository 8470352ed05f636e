// A user's project outside the checkout, with the packed module installed in it.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { root } from './support.js';

export const inRoot = (path) => fileURLToPath(new URL(path, root));

export const project = realpathSync(mkdtempSync(join(tmpdir(), 'rulebook project ')));
process.on('exit', () => rmSync(project, { recursive: true, force: true }));

export function write(name, text) {
  writeFileSync(join(project, name), text);
}

export function run(program, ...words) {
  return execFileSync(program, words, { cwd: project, encoding: 'utf8', stdio: 'pipe' });
}

write('package.json', '{"type": "module"}');
export const [packed] = JSON.parse(run('npm', 'pack', '--json', inRoot('build/web/site/rulebook')));
run('npm', 'install', '--offline', '--no-audit', '--no-fund', `./${packed.filename}`);
symlinkSync(inRoot('tests/javascript/node_modules/ws'), join(project, 'node_modules/ws'));
