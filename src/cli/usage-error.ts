/** A mistake in the arguments or in a file that they name: one line on stderr, and exit code 2. */
export class UsageError extends Error {}
