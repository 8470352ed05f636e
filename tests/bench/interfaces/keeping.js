// Keeps 40,000 tables, and prints the processor time that each quarter of them took to make.
// usage: node keeping.js PACKAGE_FOLDER
import { resolve } from 'node:path';

const QUARTER = 10_000;
const rulebook = await (await import(resolve(process.argv[2], 'index.js'))).load();
const table = rulebook.newTable();
for (let at = 0; at < 60; at++) table.addCard({ owner: 1 });

const kept = [];
const milliseconds = Array.from({ length: 4 }, () => {
  const start = process.cpuUsage();
  for (let at = 0; at < QUARTER; at++) kept.push(table.clone());
  const { user, system } = process.cpuUsage(start);
  return `${Math.round(user / 1000)} + ${Math.round(system / 1000)}`;
});
console.log(`JavaScript keeps ${kept.length} tables. By quarters, in user + system milliseconds:`);
console.log(milliseconds.join(', '));
