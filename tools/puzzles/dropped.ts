/** Puzzles that are sound but, looked at as pictures, teach nothing new. */
export const DROPPED: Readonly<Record<string, string>> = {
  '690937': 'the same bent three as 27e7ae',
  '3837b3': 'the same idea as 65eda2',
  '48a6bd': 'the same idea as f9ccad',
  '57b4cb': 'a plain extension, too easy for its grade',
  a14832: 'the stones still look doomed at the end',
  '333154': 'the stones still look doomed at the end',
  b825b3: 'the connection is never in doubt',
  c91035: 'one more 3-square block along the edge',
  '8956e8': 'one more 3-square block along the edge',
  '5e8e2c': 'a waiting move that no picture explains',
  '94ef6e': 'too crowded to read from above',
  '0bda45': 'too crowded to read from above',
  '8c2b41': 'too crowded to read from above',
};
