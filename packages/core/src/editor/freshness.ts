import type { Workspace } from "./workspace.ts";

/** Up to this many files, a look at the disk is too quick to notice and comes before every answer. */
const FEW_FILES = 200;
const SHORTEST_PAUSE_MS = 1000;
/** A `stat` takes some five microseconds, so this keeps the watch under a hundredth of a core. */
const PAUSE_PER_FILE_MS = 2;

export interface Freshness {
  /** Call it before each answer. */
  ensure(): void;
  stop(): void;
}

/**
 * Polls the files that findings rest on. Editors differ in what they watch and report, and tsserver reports nothing
 * of a configuration or a manifest, while this works the same in all of them.
 */
export function keepFresh(workspace: Workspace, onDiskChange: () => void): Freshness {
  let isUnannounced = false;
  let timer = schedule();

  function schedule(): NodeJS.Timeout {
    return setTimeout(poll, Math.max(SHORTEST_PAUSE_MS, workspace.watchedCount() * PAUSE_PER_FILE_MS)).unref();
  }

  function poll(): void {
    timer = schedule();
    try {
      if (workspace.syncDisk() || isUnannounced) onDiskChange();
      isUnannounced = false;
    } catch {
      // A throw from a timer would end the host. The next poll tries again.
    }
  }

  return {
    ensure() {
      workspace.syncBuffers();
      if (workspace.watchedCount() <= FEW_FILES && workspace.syncDisk()) isUnannounced = true;
    },
    stop: () => clearTimeout(timer),
  };
}
