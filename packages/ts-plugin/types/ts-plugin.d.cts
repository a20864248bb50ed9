/**
 * The factory that tsserver calls. Name the package under `compilerOptions.plugins` rather than importing it.
 * It is typed without `typescript`, whose version 7 has no server API.
 */
declare function init(modules: { typescript: unknown }): {
  create<LanguageService>(info: { languageService: LanguageService }): LanguageService;
};

export = init;
