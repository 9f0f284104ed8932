<script lang="ts">
  import TopBar from '../menu/TopBar.svelte';
</script>

<TopBar />
<main><h1 class="muted">Opening the room…</h1></main>

<style>
  main {
    display: grid;
    place-content: center;
  }

  /* Usually the room is there before this shows. */
  h1 {
    font-size: var(--text-m);
    font-weight: 400;
    animation: appear 500ms step-end;
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
