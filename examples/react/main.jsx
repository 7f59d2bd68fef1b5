import 'kokyu/element';
import { createEngine } from 'kokyu/engine';
import { useRef, useState } from 'react';
import { createRoot } from 'react-dom/client';

function Game() {
  const board = useRef(null);
  const [moves, setMoves] = useState([]);
  const [advice, setAdvice] = useState('');

  async function advise() {
    const engine = await createEngine();
    const move = await engine.chooseMove(board.current.state, { visits: 50 });
    await engine.close();
    setAdvice(`The engine would play ${move}.`);
  }

  return (
    <>
      <kokyu-board
        ref={board}
        game="go"
        size="9"
        opponent="computer"
        onmove={({ detail }) => setMoves((earlier) => [...earlier, detail.move])}
      />
      <p>Moves so far: {moves.length}</p>
      <button onClick={advise}>Advise me</button> {advice}
    </>
  );
}

createRoot(document.querySelector('main')).render(<Game />);
