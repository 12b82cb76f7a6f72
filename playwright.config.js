import { chromiumOptions } from "./scripts/browsers.js";

export default {
  testDir: "tests/browser",
  fullyParallel: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 10_000 },
  forbidOnly: true,
  reporter: "list",
  use: { launchOptions: chromiumOptions, viewport: { width: 1280, height: 900 } },
};
