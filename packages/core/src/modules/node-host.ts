import { createFileReader, type Overlay } from "./disk.ts";
import type { Host } from "./host.ts";
import { parse } from "./parse/index.ts";
import { createLayout } from "./resolve/layout.ts";
import { createResolver } from "./resolve/resolver.ts";
import { versionsOf } from "./resolve/versions.ts";

export type { Host, Overlay };

/** The real file system, under an editor's unsaved buffers if `overlay` gives any. */
export function createNodeHost(overlay?: Overlay): Host {
  const reader = createFileReader(overlay);
  const layout = createLayout(reader, overlay !== undefined);
  return {
    ...reader,
    parse,
    resolve: createResolver(layout, overlay),
    versionsOf: (packageName, importer, specifiers) => versionsOf(layout, packageName, importer, specifiers),
    refresh: layout.refresh,
  };
}
