// usage: node tests/javascript/names.js FOLDER
// Prints the public names of the built module in FOLDER, as a baseline has them.
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';

function membersOf(object) {
  if (object === Object.prototype) return [];
  return [...Object.getOwnPropertyNames(object), ...membersOf(Object.getPrototypeOf(object))];
}

function refusalOf(work) {
  try {
    work();
  } catch (error) {
    return error;
  }
}

/** One of each thing that the module gives. */
function samplesOf(rulebook) {
  const game = rulebook.newGame('magister');
  const table = rulebook.newTable();
  const [card, target] = [1, 2].map((owner) =>
    table.addCard({ owner, zone: 'field', types: ['Champion'], power: 1, life: 9 }),
  );
  table.addAbility({ kind: 'triggered', holder: card, event: 'attack' });
  table.act({ kind: 'attack', card, target });
  const samples = {
    Rulebook: rulebook,
    Game: game,
    Table: table,
    RulebookError: { ...refusalOf(() => game.undo()) },
    Piece: game.pieces()[0],
    Move: game.check('c3'),
    Advice: rulebook.checkSetup('white', rulebook.botSetup('white', 1)),
    Stop: table.step(),
    TableInfo: table.info(),
    Player: table.player(1),
    Card: table.card(card),
    Ability: table.abilities({ card })[0],
    TableEvent: table.events()[0],
    Entry: table.stack()[0],
    Decision: table.decision(),
    Option: table.decision().options[0],
    Attack: table.attack(),
  };
  Object.assign(samples, samplesOfTools(rulebook, game, table));
  game.resign('white');
  return { ...samples, Outcome: game.outcome };
}

/** What reading files, training, searching and cards as text give. */
function samplesOfTools(rulebook, game, table) {
  const batch = rulebook.newBatch([game]);
  const search = rulebook.newSearch();
  const [reading] = rulebook.readGames('[Variant "magister"]\n\n1. c3 (1. a9) *');
  const cards = rulebook.compileCards('define card Wisp ally');
  return {
    Cards: cards,
    Statement: cards.statements()[0],
    CardForm: rulebook.cardForms()[0],
    Limits: rulebook.limits,
    Peek: rulebook.peek(game.save()),
    Reading: reading,
    Warning: reading.game.warnings()[0],
    GameNode: game.node(0),
    Consequences: game.consequences('c3'),
    Playout: game.playout(),
    Batch: batch,
    BatchStep: batch.look(),
    Search: search,
    SearchInfo: search.info(),
    Line: game.analyse({ depth: 1 })[0],
    Stats: table.stats(table.player(1).champion),
    Definition: table.definition('Phantasmagoria'),
    EventKindInfo: rulebook.eventKind('move'),
  };
}

/** Calls that are refused with a list of the keys that they take. */
function probesOf({ Rulebook: rulebook, Game: game, Table: table, ...samples }) {
  const probes = {
    system: () => rulebook.newGame('?'),
    viewer: () => game.view('?'),
    result: () => game.end('?', 'timeout'),
    ending: () => game.end('draw', '?'),
    level: () => game.botMove({ level: '?' }),
    'TableOptions.flags': () => rulebook.newTable({ flags: ['?'] }),
  };
  const methods = {
    Card: 'addCard',
    Ability: 'addAbility',
    TableEvent: 'describe',
    Entry: 'push',
  };
  for (const [type, method] of Object.entries(methods)) {
    for (const field of Object.keys(samples[type])) {
      const unknown = Array.isArray(samples[type][field]) ? ['?'] : '?';
      probes[`${type}.${field}`] = () =>
        table.clone()[method]({ ...samples[type], [field]: unknown });
    }
  }
  return probes;
}

export async function namesIn(folder) {
  const module = await import(pathToFileURL(`${folder}/index.js`));
  const samples = samplesOf(await module.load(readFileSync(`${folder}/rulebook.wasm`)));
  const names = Object.keys(module).map((name) => `export ${name}`);
  for (const [type, sample] of Object.entries(samples)) {
    const members = membersOf(sample).filter((name) => name !== 'constructor');
    names.push(...members.map((name) => `${type}.${name}`));
  }
  for (const [subject, probe] of Object.entries(probesOf(samples))) {
    const keys = refusalOf(probe)?.message.split('is not one of: ')[1]?.split(', ') ?? [];
    names.push(...keys.map((key) => `${subject} = ${key}`));
  }
  return [...new Set(names)].sort();
}

if (import.meta.url === pathToFileURL(process.argv[1]).href) {
  console.log((await namesIn(process.argv[2])).join('\n'));
}
