// The library's lines, as they are put to the people at the screen.
import { title } from '../dom.js';

/** What goes without saying when there is room for only a few lines of the log. */
const BOOKKEEPING =
  /(phase begins|turn ends|resolves|is shuffled|from the stack to the graveyard|objects wake up| rests| dies)\.$| (reserves|pays a (reserve|memory) cost|triggers for|has glimpsed|kills) /;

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

/**
 * A question as a short order. The card's name is enough, since its text is shown below.
 * @param {string} line As it is spoken.
 * @param {string | null} [label] That of the ability which asks.
 */
export function asked(line, label) {
  return (label ? line.replace(` for ${label} of `, ' for ') : line)
    .replace(/^(?:You|Player \d) (choose|order)s?\b/, (_, verb) => title(verb))
    .replace(/^Choose yes or no(?: for|, about) (.*?)[:.] (.*)/, (_, card, question) =>
      question.includes('?')
        ? `${card}: ${question}`
        : `${card}: ${question.replace(/whether to |\.$/g, '')}?`,
    )
    .replace(/^Choose cards(?: for (?=.*: )|: )/, '')
    .replace(/\(\d+ chosen .*\)$/, (count) => count.replaceAll(' ', '\u00a0'));
}

/**
 * An answer for a button, without the words that all of the question's answers share.
 * @param {string} line
 */
export function answered(line) {
  return line.replace(/^(Choose|Play it by:) (?=[A-Z\d])/, '');
}

/** @param {number} expected The search's estimate, from 0 to 1, which is never a certainty. */
export function chanceLine(expected) {
  const percent = Math.round(expected * 20) * 5;
  const rough = percent < 5 ? 'under 5' : percent > 95 ? 'over 95' : `about ${percent}`;
  return `Your chance of winning is ${rough}%.`;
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
  return runs.map(({ line, times }) => {
    if (times === 1) return line;
    const summed = line.replace(/(?<= draws? )1 card\b/, `${times} cards`);
    return summed === line ? `${line} (${times} times)` : summed;
  });
}
