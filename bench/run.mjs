// The benchmark and the editor clients that it shares with the tests are TypeScript, which Node 20 can't run alone.
import { register } from "tsx/esm/api";

register();
await import("./main.ts");
