// Generated from the JSDoc by examples/javascript/declare. Do not edit.
export function notStarted(): RulebookError;
/** @param {string} message */
export function invalidArgument(message: string): RulebookError;
/** A refusal. The game or table is as it was before the call. */
export class RulebookError extends Error {
    /**
     * @param {string} status
     * @param {string} message
     * @param {{reason?: string, line?: number, column?: number, subject?: number}} [detail]
     */
    constructor(status: string, message: string, { reason, line, column, subject }?: {
        reason?: string;
        line?: number;
        column?: number;
        subject?: number;
    });
    /** The kind of failure, such as `illegal-move`. */
    status: string;
    /** A stable key for its cause, such as `blocked`. */
    reason: string;
    /** The line of the fault in a text, from 1. */
    line: number | null;
    /** Its column, from 1. */
    column: number | null;
    /**
     * The square or id that the reason is about.
     * @type {string | number | null}
     */
    subject: string | number | null;
}
