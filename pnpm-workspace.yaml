packages:
  - packages/*
  - test/sdks/*
  - bench
ignoredBuiltDependencies:
  - esbuild
