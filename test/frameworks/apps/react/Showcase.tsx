import { useState } from 'react';
import 'game-2048-element/full';
import type { Game2048Props } from 'game-2048-element/react';

const common: Game2048Props = { storage: 'off', className: 'game', 'aria-label': 'A game' };

export default function Showcase() {
  const [heard, setHeard] = useState('');
  const [undos, setUndos] = useState<number | undefined>(2);
  return (
    <>
      <game-2048
        {...common}
        rows="5"
        columns={3}
        hints
        undos={undos}
        labels="Egg, Chick"
        strings={{ score: 'Points' }}
        onhint={(event) => setHeard(`hint ${event.currentTarget.rows} ${event.detail.direction}`)}
      >
        <button slot="actions" onClick={() => setUndos(undefined)}>
          No limit
        </button>
      </game-2048>
      <game-2048-viewer
        move="last"
        labels={['Egg, boiled', 'Chick']}
        onseek={(event) => setHeard(`seek ${event.detail.move.toFixed()}`)}
      />
      <game-2048-scores for="game" onrank={(event) => setHeard(event.detail.rank.toFixed())} />
      <output>{heard}</output>
    </>
  );
}
