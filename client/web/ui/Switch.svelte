<script lang="ts">
  interface Props {
    label: string;
    note?: string;
    checked: boolean;
    disabled?: boolean;
    onchange: (checked: boolean) => unknown;
  }

  let { label, note, checked, disabled = false, onchange }: Props = $props();
</script>

<label>
  <span>
    {label}{#if note}<span class="note muted small">{note}</span>{/if}
  </span>
  <input
    type="checkbox"
    role="switch"
    {checked}
    {disabled}
    onchange={({ currentTarget }) => onchange(currentTarget.checked)}
  />
</label>

<style>
  label {
    display: flex;
    gap: var(--space-3);
    align-items: center;
    justify-content: space-between;
    min-height: var(--target);
    font-weight: 500;
    cursor: pointer;
  }

  label > span {
    min-width: 0;
    padding-block: var(--space-1);
  }

  .note {
    display: block;
    font-weight: 400;
  }

  /* Off is hollow, with a small knob. On is filled, with a large one. Neither depends on a hue. */
  input {
    --knob: var(--line-strong);
    --knob-radius: 0.36em;
    flex: none;
    width: 3em;
    height: 1.75em;
    border: 2px solid var(--knob);
    border-radius: var(--round);
    font-size: var(--unit);
    background: none;
    appearance: none;
    cursor: inherit;
    forced-color-adjust: none;
  }

  input::before {
    display: block;
    width: 1.5em;
    height: 100%;
    background: radial-gradient(
      circle,
      var(--knob) var(--knob-radius),
      transparent calc(var(--knob-radius) + 0.04em)
    );
    content: '';
    transition: translate 150ms;
  }

  input:checked::before {
    translate: calc(1.5em - 4px);
  }

  input:disabled {
    opacity: 0.4;
    cursor: not-allowed;
  }

  input:checked {
    --knob: var(--on-accent);
    --knob-radius: 0.62em;
    border-color: transparent;
    background-color: var(--accent);
  }

  @media (forced-colors: active) {
    input {
      --knob: CanvasText;
      outline-color: CanvasText;
    }

    input:checked {
      --knob: Canvas;
      background-color: Highlight;
    }
  }
</style>
