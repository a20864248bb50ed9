import type ts from "typescript";
import { CODES } from "./codes.ts";
import { codeFixFeatures } from "./code-fixes.ts";
import type { Context, TypeScript } from "./context.ts";
import { diagnosticFeatures } from "./diagnostics.ts";
import { editorFor } from "./editor.ts";
import { navigationFeatures } from "./navigation.ts";
import { extend } from "./proxy.ts";
import { writingFeatures } from "./writing.ts";

/** The plugin's entry in `tsconfig.json`, or what the editor sends in its place. */
interface PluginConfig {
  /** `false` leaves findings and quick fixes to ESLint. */
  readonly findings?: unknown;
  /** `false` leaves everything to the VS Code extension. */
  readonly enabled?: unknown;
}

/**
 * Marks a project whose service is extended. tsserver hands the extended service back whenever `tsconfig.json`
 * changes, and a project may list this plugin under both of its names.
 */
const STATE = Symbol.for("tool-use.ts-plugin");
type Project = ts.server.Project & { [STATE]?: { config: PluginConfig } };

export default function init({ typescript }: { typescript: TypeScript }): ts.server.PluginModule {
  let project: Project | undefined;
  return {
    create(info) {
      project = info.project;
      const isExtended = project[STATE] !== undefined;
      const state = (project[STATE] ??= { config: {} });
      state.config = info.config as PluginConfig;
      if (isExtended) return info.languageService;

      announceCodeFixes(typescript);
      const { projectService } = project;
      const context: Context = {
        typescript,
        service: info.languageService,
        editor: () => editorFor(projectService),
        showsFindings: () => state.config.findings !== false,
      };
      const features = [diagnosticFeatures, codeFixFeatures, writingFeatures, navigationFeatures];
      return extend(info.languageService, Object.assign({}, ...features.map((create) => create(context))) as object, {
        isOn: () => state.config.enabled !== false,
        log: (message) => projectService.logger.info(message),
      });
    },
    onConfigurationChanged(config: PluginConfig | undefined) {
      const state = project?.[STATE];
      if (state) state.config = config ?? {};
      project?.refreshDiagnostics();
    },
  };
}

let isAnnounced = false;

/** Editors ask for quick fixes only for the codes in TypeScript's own register, which has no public way in. */
function announceCodeFixes(typescript: TypeScript): void {
  if (isAnnounced) return;
  isAnnounced = true;
  const { codefix } = typescript as { codefix?: { registerCodeFix?(registration: object): void } };
  codefix?.registerCodeFix?.({ errorCodes: CODES, getCodeActions: () => undefined });
}
