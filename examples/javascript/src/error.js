/** A refusal. The game or table is as it was before the call. */
export class RulebookError extends Error {
  /**
   * @param {string} status
   * @param {string} message
   * @param {{reason?: string, line?: number, column?: number, subject?: number}} [detail]
   */
  constructor(status, message, { reason = status, line = 0, column = 0, subject = -1 } = {}) {
    super(message);
    this.name = 'RulebookError';
    /** The kind of failure, such as `illegal-move`. */
    this.status = status;
    /** A stable key for its cause, such as `blocked`. */
    this.reason = reason;
    /** The line of the fault in a text, from 1. */
    this.line = line || null;
    /** Its column, from 1. */
    this.column = column || null;
    /**
     * The square or id that the reason is about.
     * @type {string | number | null}
     */
    this.subject = subject < 0 ? null : subject;
  }
}

export function notStarted() {
  const message = 'The search has not been started';
  return new RulebookError('illegal-action', message, { reason: 'not-started' });
}

/** @param {string} message */
export function invalidArgument(message) {
  return new RulebookError('invalid-argument', message);
}
