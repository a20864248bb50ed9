import type ts from "typescript";

type Service = ts.LanguageService;

/** For some of the service's methods: from TypeScript's own answer and the arguments to the answer that is sent. */
export type Features = {
  readonly [Name in keyof Service]?: Service[Name] extends (...args: infer Args) => infer Answer
    ? (own: () => Answer, ...args: Args) => Answer
    : never;
};

type Method = (...args: unknown[]) => unknown;

interface Options {
  readonly isOn: () => boolean;
  readonly log: (message: string) => void;
}

/** If a feature throws, TypeScript's own answer comes back. What TypeScript throws, as on a cancellation, passes. */
export function extend(service: Service, features: Features, { isOn, log }: Options): Service {
  const methods = service as unknown as Record<string, Method>;
  const proxy = { ...methods };
  for (const [name, feature] of Object.entries(features as Record<string, Method>)) {
    proxy[name] = (...args): unknown => {
      const own = once(() => methods[name]?.(...args));
      if (!isOn()) return own();
      try {
        return feature(own, ...args);
      } catch (error) {
        const answer = own();
        log(`tool-use: ${name} failed: ${error instanceof Error ? error.stack : String(error)}`);
        return answer;
      }
    };
  }
  return proxy as unknown as Service;
}

function once(compute: () => unknown): () => unknown {
  let outcome: { answer: unknown } | { error: unknown } | undefined;
  return () => {
    try {
      outcome ??= { answer: compute() };
    } catch (error) {
      outcome = { error };
    }
    if ("error" in outcome) throw outcome.error;
    return outcome.answer;
  };
}
