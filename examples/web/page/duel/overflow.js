// A phone shows no scroll bar, so a crowded row says how many of its cards are out of sight.

/**
 * Keeps the counts in the `data-before` and `data-after` of the row's parent.
 * @param {Element} row
 */
export function watchOverflow(row) {
  function count() {
    const { left, right } = row.getBoundingClientRect();
    const centres = [...row.children].map((card) => {
      const { x, width } = card.getBoundingClientRect();
      return x + width / 2;
    });
    row.parentElement?.setAttribute('data-before', `${centres.filter((x) => x < left).length}`);
    row.parentElement?.setAttribute('data-after', `${centres.filter((x) => x > right).length}`);
  }
  row.addEventListener('scroll', count);
  new ResizeObserver(count).observe(row);
  count();
}
