/** In base 64. scripts/embed.js writes the module. */
declare const bytes: string;
export default bytes;
