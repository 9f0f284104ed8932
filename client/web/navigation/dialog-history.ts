import { historyEntry, historyState } from '../storage/storage.ts';

// Each open dialog has a history entry above the page's own, so that Back closes it and stays in the room.

const open: HTMLDialogElement[] = [];
const changes: (() => void)[] = [];
/** Going back takes a moment, and an entry written meanwhile would be the wrong one. */
let isRewinding = false;

/** How far above the page's own entry we are. A restored tab may have lost the entries below. */
function depth(): number {
  const { dialogs } = historyEntry();
  return typeof dialogs === 'number' ? Math.min(dialogs, history.length - 1) : 0;
}

function syncHistory(): void {
  if (isRewinding) return;
  const surplus = depth() - (changes.length > 0 ? 0 : open.length);
  isRewinding = surplus > 0;
  if (isRewinding) return history.go(-surplus);

  for (const change of changes.splice(0)) change();
  for (let dialogs = depth() + 1; dialogs <= open.length; dialogs++)
    history.pushState(historyState({ dialogs }), '');
}

addEventListener('popstate', () => {
  if (!isRewinding) for (const dialog of open.splice(depth()).reverse()) dialog.close();
  isRewinding = false;
  // Chromium shows the title that the entry had when it was left, until the title next changes.
  const { title } = document;
  document.title = '';
  document.title = title;
  syncHistory();
});

// A reload keeps the entries but not the dialogs.
syncHistory();

/** Lets Back close a dialog. Call what it returns once the dialog has gone. */
export function closeOnBack(dialog: HTMLDialogElement): () => void {
  open.push(dialog);
  syncHistory();
  return () => {
    if (open.includes(dialog)) open.splice(open.indexOf(dialog), 1);
    // A dialog that takes this one's place takes its entry too.
    queueMicrotask(syncHistory);
  };
}

/** Changes the history from the page's own entry: at once, or as soon as the dialogs' are out of the way. */
export function fromPageEntry(change: () => void): void {
  changes.push(change);
  syncHistory();
}
