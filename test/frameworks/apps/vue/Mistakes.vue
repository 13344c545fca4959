<script setup lang="ts">
import { useTemplateRef } from 'vue';
import 'game-2048-element/vue';

const game = useTemplateRef('game');
// @ts-expect-error: not a direction
const north = () => game.value?.move('north');
</script>

<template>
  <game-2048 ref="game" @click="north" />
  <!-- @vue-expect-error not a theme -->
  <game-2048 theme="blue" />
  <!-- @vue-expect-error not a number, nor text -->
  <game-2048 :rows="[5]" />
  <!-- @vue-expect-error read-only -->
  <game-2048 :score="4" />
  <!-- @vue-expect-error no such text -->
  <game-2048 :strings="{ scores: 'Points' }" />
  <!-- @vue-expect-error only score has a delta -->
  <game-2048 @win="$event.detail.delta" />
  <!-- @vue-expect-error the game's option -->
  <game-2048-viewer hints />
  <!-- @vue-expect-error a number -->
  <game-2048-viewer @seek="$event.detail.move.length" />
</template>
