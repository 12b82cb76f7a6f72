// How tests and benchmarks start Chromium. scripts/setup.sh finds it.
export const chromiumOptions = {
  executablePath: process.env.CHROMIUM,
  args: [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-first-run",
  ],
};
