/** Text from a file as one harmless line: no line break, and no escape code for the terminal. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\u2028\u2029]+/gu, ' ');
}
