// Prints a KataGo network's graph as JSON, for the teacher in Python.
// Usage: write-graph.ts NETWORK
import { readFileSync } from 'node:fs';
import { readKataGoFile } from '../../src/engine/go/net/katago-file.js';

const graph = await readKataGoFile(readFileSync(process.argv[2]));
const plain = (_: string, value: unknown) => (value instanceof Float32Array ? [...value] : value);
process.stdout.write(JSON.stringify(graph, plain));
