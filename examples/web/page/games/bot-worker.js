// The other end of bot.js. It has its own copy of the library, and gets only its side's view.
import { load } from '../../rulebook/index.js';

// Not awaited here: a message that came before the listener below would be lost.
const loading = load();

addEventListener('message', async ({ data: { question, side, level, save } }) => {
  try {
    const view = (await loading).loadGame(save);
    const answer =
      question === 'move' ? view.botMove({ level }) : view.botAcceptsDraw(side, { level });
    view.free();
    postMessage({ answer });
  } catch (error) {
    postMessage({ failure: String(error) });
  }
});
