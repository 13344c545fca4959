<script setup lang="ts">
import { ref } from 'vue';
import 'game-2048-element/full';
import type { Game2048Props } from 'game-2048-element/vue';

const heard = ref('');
const undos = ref<Game2048Props['undos']>(2);
</script>

<template>
  <game-2048
    class="game"
    aria-label="A game"
    storage="off"
    rows="5"
    :columns="3"
    hints
    :undos
    labels="Egg, Chick"
    :strings="{ score: 'Points' }"
    @hint="heard = `hint ${$event.currentTarget.rows} ${$event.detail.direction}`"
  >
    <!-- Under strictTemplates, Vue's own types know no `slot` attribute. -->
    <button v-bind="{ slot: 'actions' }" @click="undos = undefined">No limit</button>
  </game-2048>
  <game-2048-viewer
    move="last"
    :labels="['Egg, boiled', 'Chick']"
    @seek="heard = `seek ${$event.detail.move.toFixed()}`"
  />
  <output>{{ heard }}</output>
</template>
