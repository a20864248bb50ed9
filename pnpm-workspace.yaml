packages:
  - packages/*
  - test/sdks/*
ignoredBuiltDependencies:
  - esbuild
