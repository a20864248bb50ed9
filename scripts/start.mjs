import "./boot.mjs";

// npm runs scripts in the package's folder, but paths are meant from where the user stands.
process.chdir(process.env.INIT_CWD ?? ".");
await import("../dist/cli.js");
