<script lang="ts">
  // These are not in Mistakes.svelte, because one component cannot mix the two handler syntaxes.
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
