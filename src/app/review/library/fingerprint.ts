/** Two FNV-style hashes side by side. A page served over plain HTTP has no `crypto.subtle`. */
export function fingerprintOf(text: string): string {
  let [low, high] = [0x811c9dc5, text.length];
  for (let at = 0; at < text.length; at++) {
    low = Math.imul(low ^ text.charCodeAt(at), 0x01000193);
    high = Math.imul(high ^ (high >>> 15) ^ text.charCodeAt(at), 0x5bd1e995);
  }
  return [low, high].map((half) => (half >>> 0).toString(36)).join('-');
}
