// Usage: import-time.mjs SPECIFIER. Prints the milliseconds that a cold import takes.
const start = performance.now();
await import(process.argv[2]);
console.log(performance.now() - start);
