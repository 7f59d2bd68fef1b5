// React keeps the game, and the board only shows it and reports what the person wants to play.
import { createGame, type Game } from 'kokyu';
import 'kokyu/element';
import type { BoardMark } from 'kokyu/element';
import { createEngine } from 'kokyu/engine';
import { useEffect, useMemo, useState } from 'react';
import { createRoot } from 'react-dom/client';

const engine = await createEngine({ level: 5 });

function gameAfter(moves: readonly string[]): Game {
  const game = createGame({ game: 'go', size: 9 });
  for (const move of moves) game.play(move);
  return game;
}

function marksOn(game: Game, advice?: string): BoardMark[] {
  const inAtari = game.groups().filter(({ liberties }) => liberties.length === 1);
  return [
    ...inAtari.flatMap(({ pieces }) => pieces).map((at): BoardMark => ({ at, shape: 'triangle' })),
    ...(advice && advice !== 'pass' ? [{ at: advice, label: 'A' }] : []),
  ];
}

function App() {
  const [moves, setMoves] = useState<readonly string[]>([]);
  const [advised, setAdvised] = useState<{ game: Game; move: string }>();
  const game = useMemo(() => gameAfter(moves), [moves]);
  const advice = advised?.game === game ? advised.move : undefined;
  const isPlaying = game.phase === 'playing';
  const canMove = isPlaying && game.turn === 'black';
  const play = (move: string) => setMoves([...moves, move]);

  // The computer has White. An undo while it thinks aborts it.
  useEffect(() => {
    if (!isPlaying || canMove) return;
    const thinking = new AbortController();
    engine.chooseMove(game, { signal: thinking.signal }).then(play, (error) => {
      if (!thinking.signal.aborted) throw error;
    });
    return () => thinking.abort();
  }, [game]);

  const undo = () => setMoves(moves.slice(0, game.turn === 'black' ? -2 : -1));
  const advise = async () => setAdvised({ game, move: await engine.chooseMove(game) });

  return (
    <>
      <kokyu-board
        bare
        readonly={!canMove}
        position={game}
        marks={marksOn(game, advice)}
        onbeforemove={(event) => {
          event.preventDefault();
          play(event.detail.move);
        }}
      />
      <p role="status">
        Moves so far: {moves.length}.{' '}
        {canMove && moves.length > 0 && `White played ${moves.at(-1)}. `}
        {advice && `The engine would play ${advice}.`}
        {!isPlaying && 'Both have passed.'}
      </p>
      <button disabled={moves.length === 0} onClick={undo}>
        Undo
      </button>{' '}
      <button disabled={!canMove} onClick={() => play('pass')}>
        Pass
      </button>{' '}
      <button disabled={!canMove} onClick={advise}>
        Advise me
      </button>
    </>
  );
}

createRoot(document.querySelector('main') as HTMLElement).render(<App />);
