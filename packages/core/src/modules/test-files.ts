const TEST_PATH = /[._](test|spec|test-d)\.[cm]?[jt]sx?$|[\\/]__(tests|mocks)__[\\/][^\\/]+$/;
const TEST_RUNNER = /(from |require\()["'](vitest|@jest\/globals|node:test|bun:test)["']/;

/** How test runners, Sinon, nock, MSW and the AI SDK stand in for the outside. */
const MOCKING =
  /\b(?:(?:vi|vitest|jest|sinon|mock)\.(?:mock|doMock|unstable_mockModule|module|method|spyOn|stub|stubGlobal|fn)|nock|setupServer|createTestServer|new MockLanguageModelV\d)[(<]/;

export function isTestFile(path: string, text: string): boolean {
  return TEST_PATH.test(path) || TEST_RUNNER.test(text);
}

/** A test that mocks what it calls sends no request, so nothing in it can fail at the API. */
export function isMockedTest(path: string, text: string): boolean {
  return isTestFile(path, text) && MOCKING.test(text);
}
