<script lang="ts">
  // Apart from Mistakes.svelte, since one component cannot have both ways to write a handler.
  import 'game-2048-element/svelte';
</script>

<game-2048
  onwin={(event) => {
    // @ts-expect-error: only score has a delta
    return event.detail.delta;
  }}
></game-2048>
<game-2048-viewer
  onseek={(event) => {
    // @ts-expect-error: a number
    return event.detail.move.length;
  }}
></game-2048-viewer>
