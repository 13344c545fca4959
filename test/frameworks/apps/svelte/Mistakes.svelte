<script lang="ts">
  import 'game-2048-element/svelte';
</script>

<!-- svelte-ignore event_directive_deprecated -->
<game-2048
  // @ts-expect-error: not a theme
  theme="blue"
  // @ts-expect-error: not a number, nor text
  rows={[5]}
  // @ts-expect-error: no such text
  strings={{ scores: 'Points' }}
  on:score={(event) => event.detail.delta}
  on:win={(event) => {
    // @ts-expect-error: only score has a delta
    return event.detail.delta;
  }}
></game-2048>
<game-2048
  // @ts-expect-error: read-only
  score={4}
></game-2048>
<game-2048-viewer
  // @ts-expect-error: the game's option
  hints
></game-2048-viewer>
