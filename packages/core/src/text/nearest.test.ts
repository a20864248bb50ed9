import { expect, test } from "vitest";
import { nearest, nearestFew } from "./nearest.ts";

test.each([
  ["get_forcast", ["get_tide", "get_forecast"], "get_forecast"],
  ["nmae", ["name", "note"], "name"],
  ["orderId", ["order_ids", "order_id"], "order_id"],
  ["ID", ["id"], "id"],
  ["ip", ["id"], undefined],
  ["min", ["max"], undefined],
  ["width", ["height"], undefined],
  ["get_tide", ["get_forecast"], undefined],
  ["name", ["name"], undefined],
  ["name", [], undefined],
])("the nearest to %s of %j is %s", (word, candidates, expected) => {
  expect(nearest(word, candidates)).toBe(expected);
});

test("the nearest few come closest first, however far they are", () => {
  expect(nearestFew("opus", ["haiku-4-5", "opus-5-5", "opus-5", "sonnet-5"], 2)).toEqual(["opus-5", "opus-5-5"]);
});
