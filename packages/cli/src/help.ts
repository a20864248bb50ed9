export const HELP = `Lints Claude tool definitions and tool_choice in JavaScript, TypeScript, JSON and YAML.

Usage
  tool-use-lint [paths…]             Lint files and folders. The default is ".", and "-" is standard input.
  tool-use-lint list [paths…]        Show the tools and requests that were seen, and what could not be read.
  tool-use-lint explain <rule>       Print a rule's page.
  tool-use-lint mcp -- <command…>    Start an MCP server, lint the tools that it lists, and stop it.
  tool-use-lint lsp --stdio          Run the language server.

Options
  --format <name>            stylish (default), json, sarif or github. For list: table (default) or json.
  --preset <name>            recommended (default) or strict.
  --fix                      Apply the fixes that keep the code's meaning.
  --quiet                    Show errors only.
  --max-warnings <n>         Fail when there are more than n warnings.
  --target-model <id>        Lint each Claude request as if it went to this model.
  --stdin-filename <path>    The file that "-" stands for: sets its language, imports and configuration.
  --min-coverage <percent>   For list: fail when less than this share is fully read.
  --timeout <seconds>        For mcp: how long the server has to list its tools (default 30).
  --threads <n>              How many threads to use (default: one, and up to four on a large tree).
  -v, --version              Print the version.
  -h, --help                 Print this help.

Examples
  tool-use-lint src --fix
  tool-use-lint --target-model claude-opus-5-5
  tool-use-lint --format sarif > tool-use.sarif
  tool-use-lint list --min-coverage 90
  tool-use-lint explain no-unsupported-forced-choice
  tool-use-lint mcp -- node build/server.js
  cat request.json | tool-use-lint -

Exit status
  0  no errors
  1  errors, too many warnings, or too little coverage
  2  wrong usage or configuration, or a server that did not list its tools
`;
