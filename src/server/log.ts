export type Log = (
  level: 'info' | 'warn' | 'error',
  event: string,
  fields?: Readonly<Record<string, string | number | undefined>>,
) => void;

/** One JSON object a line. Callers pass no header, body or URL, since those may hold a secret. */
export const logToStandardError: Log = (level, event, fields) => {
  console.error(JSON.stringify({ time: new Date().toISOString(), level, event, ...fields }));
};

/** A failed connection to a name with several addresses has a code, but no message. */
export function causeOf(error: unknown): string {
  const { message, code } = error as NodeJS.ErrnoException;
  return message || code || String(error);
}
