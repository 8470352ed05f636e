// The library's lines, as they are put to the people at the screen.

/** What goes without saying when there is room for only a few lines of the log. */
const BOOKKEEPING =
  /(phase begins|turn ends|resolves|is shuffled|from the stack to the graveyard)\.$| (reserves|pays a reserve cost|triggers for|has glimpsed) /;

/** @type {Record<string, string>} */
const IRREGULAR = { has: 'have', is: 'are', does: 'do' };

/** @param {string} verb Such as `banishes`, which gives `banish`. */
function secondPerson(verb) {
  return IRREGULAR[verb] ?? verb.replace(/(?<=ss|sh|ch)es$|s$/, '');
}

/**
 * Cards are pointed at here, so the numbers that tell like ones apart are left out.
 * @param {string} line
 * @param {number} person The player who faces a bot, and is called "you"; or 0.
 */
export function spoken(line, person) {
  const plain = line.replace(/ #\d+| \((entry|option) \d+\)/g, '');
  if (!person) return plain;
  return plain
    .replace(new RegExp(`^(Player ${person} has Opportunity in) their`), '$1 your')
    .replace(
      new RegExp(`(?<=^|: )Player ${person} (\\w+)`, 'g'),
      (_, verb) => `you ${secondPerson(verb)}`,
    )
    .replaceAll(`Player ${person}'s`, 'your')
    .replaceAll(`Player ${person}`, 'you')
    .replaceAll(`Player ${3 - person}`, 'the bot')
    .replace(/^[a-z]/, (first) => first.toUpperCase());
}

/** @param {string} line Of the log. */
export function isNews(line) {
  return !BOOKKEEPING.test(line);
}

/**
 * Tells once what happened several times in a row.
 * @param {string[]} lines
 */
export function folded(lines) {
  /** @type {{line: string, times: number}[]} */
  const runs = [];
  for (const line of lines) {
    const last = runs.at(-1);
    if (last?.line === line) last.times++;
    else runs.push({ line, times: 1 });
  }
  return runs.map(({ line, times }) => (times > 1 ? `${line} (${times} times)` : line));
}
