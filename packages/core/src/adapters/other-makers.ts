import type { ObjectTerm, Term, Value } from "../evaluator/values.ts";

const OTHER_MAKER =
  /^(openai|@openai\/|@google\/|@google-cloud\/vertexai|@mistralai\/|groq-sdk|cohere-ai|ollama|together-ai)/;

/** The objects that are seen to be tools of another maker's API, which their shape alone would pass for ours. */
export class OtherMakers {
  private readonly terms = new Set<Term>();

  has(term: Term): boolean {
    return this.terms.has(term);
  }

  noteCall(module: string, args: readonly Value[]): void {
    if (!OTHER_MAKER.test(module)) return;
    for (const { term } of args) {
      this.terms.add(term);
      if (term.kind === "object") this.addItems(term.slots.get("functions"));
    }
  }

  noteObject({ slots }: ObjectTerm): void {
    const wrapped = slots.get("function");
    if (wrapped) this.terms.add(wrapped.term);
    this.addItems(slots.get("functionDeclarations"));
  }

  private addItems(list: Value | undefined): void {
    if (list?.term.kind === "array") for (const { value } of list.term.items) this.terms.add(value.term);
  }
}
