// Drives one Chromium page for browser.py: a JSON request a line on stdin, a JSON answer a line on stdout.
const readline = require("node:readline");
const { chromium } = require("playwright-core");
const axe = require("axe-core");

const LOCAL = /^(file:|data:|blob:|http:\/\/(127\.0\.0\.1|localhost)[:/])/;

async function main() {
  const browser = await chromium.launch({
    executablePath: process.argv[2],
    // Chromium refuses to start as root with its sandbox on.
    chromiumSandbox: process.getuid?.() !== 0,
    args: ["--disable-gpu", "--disable-quic"],
  });
  const page = await browser.newPage();
  page.setDefaultTimeout(60_000);
  let problems = [];
  page.on("pageerror", (error) => problems.push(error.message));
  page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
  await page.route(
    (url) => !LOCAL.test(url.href),
    (route) => {
      problems.push(`requested ${route.request().url()}`);
      return route.abort();
    },
  );
  const actions = {
    async open(url, colorScheme, width) {
      problems = [];
      await page.emulateMedia({ colorScheme });
      await page.setViewportSize({ width, height: 900 });
      await page.goto(url);
    },
    async axe(options) {
      await page.evaluate(axe.source);
      return page.evaluate((given) => window.axe.run(document, given), options);
    },
    screenshot: (path, fullPage) => page.screenshot({ path, fullPage }).then(() => null),
    problems: () => problems,
  };
  for await (const line of readline.createInterface({ input: process.stdin })) {
    const [name, ...values] = JSON.parse(line);
    try {
      const value = await (name in actions ? actions[name](...values) : page[name](...values));
      console.log(JSON.stringify({ value: value ?? null }));
    } catch (error) {
      console.log(JSON.stringify({ error: error.message }));
    }
  }
  await browser.close();
}

main();
