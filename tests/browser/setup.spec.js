// scripts/setup.sh on other people's machines, played by a folder of stand-in programs.
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { expect, test } from "./fixtures.js";

const REAL = "bash node grep sed dirname mkdir rm awk".split(" ");

/** Runs set-up functions with only these programs. Gives what was printed, and apt's calls. */
function setUp(info, programs, commands) {
  const bin = info.outputPath("bin");
  mkdirSync(bin, { recursive: true });
  for (const name of REAL)
    symlinkSync(spawnSync("which", [name], { encoding: "utf8" }).stdout.trim(), `${bin}/${name}`);
  for (const [name, body] of Object.entries(programs))
    writeFileSync(`${bin}/${name}`, `#!${bin}/bash\n${body}\n`, { mode: 0o755 });
  const log = info.outputPath("apt.log");
  const home = info.outputPath("home");
  const script = `source scripts/setup.sh; PATH=${bin}; ${commands}`;
  const env = { PATH: bin, HOME: home, LOG: log };
  const { stdout, stderr, status } = spawnSync(`${bin}/bash`, ["-c", script], {
    env,
    encoding: "utf8",
  });
  return { said: stdout + stderr, status, apt: existsSync(log) ? readFileSync(log, "utf8") : "" };
}

const USER = { id: "echo 1000", playwright: "exit 1" };

// On a Mac the real Chrome would be found.
test.skip(process.platform !== "linux", "These stand-ins replace only what is on PATH");

// eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern.
test("an ordinary user's Chrome is used, past Ubuntu's stub and a driver of another version", ({}, info) => {
  const programs = {
    ...USER,
    chromium: "exit 1",
    "google-chrome": "echo Google Chrome 150.0",
    chromedriver: "echo ChromeDriver 120.0",
  };
  const commands =
    'need_chromium; need_wasm_runner; need_firefox; need_mediawiki; echo "$CHROMIUM"';
  const { said, status } = setUp(info, programs, commands);
  expect(said).toMatch(/bin\/google-chrome\n[^]*set CHROMEDRIVER[^]*set FIREFOX[^]*Set MEDIAWIKI/);
  expect(status).toBe(0);
});

// eslint-disable-next-line no-empty-pattern -- As above.
test("with no browser, Playwright's is asked for, and then the settings are named", ({}, info) => {
  const programs = { ...USER, playwright: 'echo "playwright $*"; exit 1' };
  const { said, status } = setUp(info, programs, "need_chromium");
  expect(said).toMatch(/playwright install .*chromium[^]*set CHROMIUM .* CHROMEDRIVER/);
  expect(status).toBe(1);
});

// eslint-disable-next-line no-empty-pattern -- As above.
test("as root, MediaWiki is downloaded and nothing is installed", ({}, info) => {
  const { apt } = setUp(
    info,
    { id: "echo 0", "apt-get": 'echo "$*" >>"$LOG"', "apt-cache": "echo Candidate: 1:1.39" },
    "need_mediawiki",
  );
  expect(apt).toMatch(/^download .*mediawiki/m);
  expect(apt).not.toMatch(/^install (?!--simulate)/m);
});
