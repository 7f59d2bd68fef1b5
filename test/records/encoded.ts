// The bytes are from Python's codecs.

/** A name, and its bytes in a file that declares nothing. */
export const UNDECLARED = [
  ['黒番 十段', '8d9594d4208f5c9269'],
  ['흑 이세돌 9단', 'c8e620c0ccbcbcb5b92039b4dc'],
  ['똠방각하 바둑', '8c63b9e6b0a2c7cf20b9d9b5cf'],
  ['黑方 围棋', 'badab7bd20cea7c6e5'],
  ['柯洁 九段，古力 九段', 'bfc2bde020bec5b6cea3acb9c5c1a620bec5b6ce'],
  ['黑棋中盤勝，許功蓋', 'b6c2b4d1a4a4bd4cb3d3a141b35ca55cbb5c'],
  ['黒の中押し勝ち', 'b9f5a4cec3e6b2a1a4b7bea1a4c1'],
  ['Чёрные выиграли', 'd7b8f0edfbe520e2fbe8e3f0e0ebe8'],
  ['Müller’s “café”', '4dfc6c6c657292732093636166e994'],
];

/** A name, the file's `CA`, which the last five have wrong, and the name's bytes. */
export const DECLARED = [
  ['表', 'SJIS', '955c'],
  ['①髙', 'Windows-31J', '8740eee0'],
  ['똠', 'CP949', '8c63'],
  ['뷁€', 'KS_C_5601-1987', '94eea2e6'],
  ['镕𠀀', 'GB2312', 'e94695328236'],
  ['功', 'CP950', 'a55c'],
  ['亜', 'EUC-JP', 'b0a1'],
  ['Łódź', 'ISO-8859-2', 'a3f364bc'],
  ['ÄÖ€', 'windows-1252', 'c4d680'],
  ['黑方 围棋', 'UTF-8', 'badab7bd20cea7c6e5'],
  ['黑方 围棋', 'ISO-8859-1', 'badab7bd20cea7c6e5'],
  ['黑方 围棋', 'klingon', 'badab7bd20cea7c6e5'],
  ['黒番 十段', 'Big5', '8d9594d4208f5c9269'],
  ['黒番 十段', 'UTF-16', '8d9594d4208f5c9269'],
];
