// Writes a KataGo network's graph as JSON, for the teacher in Python.
// Usage: write-graph.ts NETWORK JSON
import { readFileSync, writeFileSync } from 'node:fs';
import { readKataGoFile } from '../../src/engine/go/net/katago-file.js';

const [source, target] = process.argv.slice(2);
const graph = await readKataGoFile(readFileSync(source));
const plain = (_: string, value: unknown) => (value instanceof Float32Array ? [...value] : value);
writeFileSync(target, JSON.stringify(graph, plain));
