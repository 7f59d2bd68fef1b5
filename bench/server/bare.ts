// The least that any server must do for a move: insert a row, flush it to disk and answer.
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import pg from 'pg';
import { isPostgres } from '../../src/server/store/open.js';
import { connectSqlite } from '../../src/server/store/sqlite.js';

const TABLE = 'create table bare (body text)';

async function inserter(location: string): Promise<(body: string) => unknown> {
  if (isPostgres(location)) {
    const pool = new pg.Pool({ connectionString: location });
    await pool.query(TABLE);
    return (body) => pool.query('insert into bare values ($1)', [body]);
  }
  const connection = connectSqlite(location);
  connection.exec(TABLE);
  const statement = connection.prepare('insert into bare values (?)');
  return (body) => statement.run([body]);
}

const insert = await inserter(process.argv[2]);
const server = createServer({ keepAliveTimeout: 0 }, async (request, response) => {
  await insert(await text(request));
  response.end('{}');
});
server.listen(0, '127.0.0.1', 4096, () => process.send?.((server.address() as AddressInfo).port));
process.on('disconnect', () => process.exit());
