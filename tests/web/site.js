// Serves the site as a visitor would get it.
import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { after } from 'node:test';
import { fileURLToPath } from 'node:url';
import { root } from '../javascript/support.js';

const server = spawn(fileURLToPath(new URL('examples/web/serve', root)), ['0'], {
  stdio: ['ignore', 'pipe', 'ignore'],
});
process.on('exit', () => server.kill());
const { value: greeting } = await createInterface(server.stdout)[Symbol.asyncIterator]().next();
after(() => server.kill());

export const [site] = greeting.match(/http:\/\/127\.0\.0\.1:\d+\//);
