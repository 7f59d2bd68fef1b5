/** The WebAssembly of `chardetng-wasm` in base64. Written by scripts/embed.js. */
declare const base64: string;
export default base64;
