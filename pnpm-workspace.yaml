packages:
  - packages/*
  - test/sdks/*
  - bench
ignoredBuiltDependencies:
  - esbuild
# The Agent SDK's tests need its library, not its native programs.
ignoredOptionalDependencies:
  - "@anthropic-ai/claude-agent-sdk-*"
