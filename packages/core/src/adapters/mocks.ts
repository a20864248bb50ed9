import type { Source } from "../modules/source.ts";

/** How Vitest, Jest, Bun, Node's runner, Sinon, nock, MSW and the AI SDK's test server stand in for the outside. */
const MOCKING =
  /^[^\n/*]*\b(?:(?:vi|vitest|jest|sinon|mock)\.(?:mock|doMock|unstable_mockModule|module|method|spyOn|stub|stubGlobal|fn)|nock|setupServer|createTestServer)\(/m;

/** A test that mocks what it calls sends no request, so none of its requests can fail. */
export function mocksRequests({ text }: Source): boolean {
  return MOCKING.test(text);
}
