<script lang="ts">
  import 'game-2048-element/full';
  import type { Game2048Props } from 'game-2048-element/svelte';

  let heard = $state('');
  let undos: Game2048Props['undos'] = $state(2);
</script>

<game-2048
  class="game"
  aria-label="A game"
  storage="off"
  rows="5"
  columns={3}
  hints
  {undos}
  labels="Egg, Chick"
  strings={JSON.stringify({ score: 'Points' })}
  onhint={(event) => (heard = `hint ${event.currentTarget.rows} ${event.detail.direction}`)}
>
  <button slot="actions" onclick={() => (undos = undefined)}>No limit</button>
</game-2048>
<game-2048-viewer
  move="last"
  labels={['Egg, boiled', 'Chick']}
  onseek={(event) => (heard = `seek ${event.detail.move.toFixed()}`)}
></game-2048-viewer>
<output>{heard}</output>
