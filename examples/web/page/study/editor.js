// The controls that annotate one move.
import { button, choices, field, html } from '../dom.js';
import { numbered } from '../games/moves.js';
import { GLYPHS } from './tree.js';

/** @import {Notebook} from './notebook.js' */

/**
 * @param {Notebook} notebook
 * @param {number} id
 * @param {object} actions
 * @param {(change: () => void) => void} actions.write For a change that leaves the board alone.
 * @param {() => void} actions.promote
 * @param {() => void} actions.remove
 */
export function nodeEditor(notebook, id, { write, promote, remove }) {
  const { tree, played } = notebook;
  const node = tree.node(id);
  /** @type {(label: string, text: string, place: 'before' | 'after') => HTMLElement} */
  const commentField = (label, text, place) => {
    const area = html('textarea', { rows: 2, 'data-key': place }, text);
    // Stored with each key, so that leaving the page loses none.
    area.addEventListener('input', () => write(() => tree.setComment(id, area.value, place)));
    return field(label, area);
  };
  if (!node.move) return [commentField('Comment on the start', node.comment, 'after')];

  const others = node.glyphs.filter((glyph) => glyph > GLYPHS.length);
  const marks = choices(
    'Mark',
    'glyph',
    [
      ['0', 'None'],
      ...GLYPHS.map(([sign], index) => /** @type {[string, string]} */ ([String(index + 1), sign])),
    ],
    String(node.glyphs.find((glyph) => glyph <= GLYPHS.length) ?? 0),
    (glyph) => write(() => tree.setGlyphs(id, [Number(glyph), ...others].filter(Boolean))),
  );
  marks.querySelectorAll('input').forEach((radio, index) => {
    radio.title = radio.ariaLabel = GLYPHS[index - 1]?.[1] ?? 'No mark';
  });
  return [
    node.commentBefore && commentField('Comment before it', node.commentBefore, 'before'),
    commentField(`Comment on ${numbered(node)}`, node.comment, 'after'),
    marks,
    html(
      'div',
      { class: 'buttons' },
      button('Promote line', promote, { disabled: !notebook.canPromote(id) }),
      button('Delete line', remove, { disabled: id <= played }),
    ),
  ];
}
