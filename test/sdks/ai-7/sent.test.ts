import { createAmazonBedrock } from "@ai-sdk/amazon-bedrock";
import { createBedrockAnthropic } from "@ai-sdk/amazon-bedrock/anthropic";
import { createAnthropic } from "@ai-sdk/anthropic";
import * as ai from "ai";
import { createAnthropic as createEarlyAnthropic } from "anthropic-4.0.8";
import { createAmazonBedrock as createEarlyBedrock } from "bedrock-5.0.91";
import { z } from "zod";
import { describeForcing, describeTools } from "../../support/ai-sdk.ts";
import manifest from "./package.json" with { type: "json" };

const installed = { ai, z, versions: manifest.devDependencies };

for (const provider of [
  ["@ai-sdk/anthropic", "createAnthropic", createAnthropic],
  ["@ai-sdk/amazon-bedrock", "createAmazonBedrock", createAmazonBedrock],
] as const) {
  describeTools({ ...installed, provider });
  describeForcing({ ...installed, provider });
}
describeForcing({
  ...installed,
  provider: ["@ai-sdk/amazon-bedrock/anthropic", "createBedrockAnthropic", createBedrockAnthropic],
});

const early = {
  ai,
  z,
  versions: { ...installed.versions, "@ai-sdk/anthropic": "4.0.8", "@ai-sdk/amazon-bedrock": "5.0.91" },
};
describeForcing({ ...early, provider: ["@ai-sdk/anthropic", "createAnthropic", createEarlyAnthropic] });
describeForcing({ ...early, provider: ["@ai-sdk/amazon-bedrock", "createAmazonBedrock", createEarlyBedrock] });
