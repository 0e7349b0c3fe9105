// One small way to drive three browsers, by XPath. Each action waits for its element.
// Playwright drives Debian's Chromium and Firefox. Debian's WebKit speaks only WebDriver.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium, expect, firefox } from '@playwright/test';
import { Builder, By } from 'selenium-webdriver';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';

const WINDOW = { width: 1440, height: 900 };
const PATIENCE = { timeout: 60_000, intervals: [100] };

/** A stock Firefox has no command for emulating these. */
const NO_EMULATION = { colorScheme: null, contrast: null, forcedColors: null, reducedMotion: null };

async function throughPlaywright(browser) {
  const page = await browser.newPage({ viewport: WINDOW, ...NO_EMULATION });
  page.setDefaultTimeout(PATIENCE.timeout);
  const at = (xpath) => page.locator(`xpath=${xpath}`).first();
  return {
    goto: (url) => page.goto(url),
    evaluate: (script, argument) => page.evaluate(script, argument),
    see: (xpath) => at(xpath).waitFor(),
    click: (xpath) => at(xpath).click(),
    type: (xpath, text) => at(xpath).fill(text),
    choose: (xpath, label) => at(xpath).selectOption({ label }),
    attach: (xpath, path) => at(xpath).setInputFiles(path),
    async download(xpath) {
      const [download] = await Promise.all([page.waitForEvent('download'), at(xpath).click()]);
      return readFileSync(await download.path());
    },
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}

function throughWebDriver(driver, downloads) {
  const on = (xpath, act) =>
    expect(async () => void (await act(await driver.findElement(By.xpath(xpath))))).toPass(
      PATIENCE,
    );
  const click = (xpath) =>
    on(xpath, async (element) => {
      expect(await element.isEnabled()).toBe(true);
      await element.click();
    });
  const finished = () => readdirSync(downloads).filter((name) => name.endsWith('.pdf'));
  return {
    goto: (url) => driver.get(url),
    evaluate: (script, argument) => driver.executeScript(script, argument),
    see: (xpath) => on(xpath, async (element) => expect(await element.isDisplayed()).toBe(true)),
    click,
    type: (xpath, text) =>
      on(xpath, async (element) => {
        await driver.executeScript((field) => (field.focus(), field.select()), element);
        await element.sendKeys(text);
      }),
    choose: (xpath, label) => click(`(${xpath})/option[.="${label}"]`),
    attach: (xpath, path) => on(xpath, (element) => element.sendKeys(path)),
    async download(xpath) {
      await click(xpath);
      const read = () => readFileSync(join(downloads, finished()[0]));
      await expect(() => expect(read().toString('latin1')).toMatch(/%%EOF\s*$/)).toPass(PATIENCE);
      return read();
    },
    screenshot: async () => Buffer.from(await driver.takeScreenshot(), 'base64'),
    close: () => driver.quit(),
  };
}

/** `folder` takes the browser's downloads and whatever else it writes. */
async function startWebKit(folder) {
  const binary = readdirSync('/usr/lib')
    .map((architecture) => `/usr/lib/${architecture}/webkit2gtk-4.1/MiniBrowser`)
    .find(existsSync);
  const port = await findFreePort('127.0.0.1');
  const screen = `--server-args=-screen 0 ${WINDOW.width}x${WINDOW.height}x24`;
  // Its own process group, so that stopping it also stops the display and the browser.
  const child = spawn('xvfb-run', ['-a', screen, 'WebKitWebDriver', `--port=${port}`], {
    detached: true,
    stdio: 'ignore',
    env: {
      ...process.env,
      HOME: folder,
      TMPDIR: folder,
      XDG_DOWNLOAD_DIR: folder,
      LIBGL_ALWAYS_SOFTWARE: '1',
      WEBKIT_DISABLE_COMPOSITING_MODE: '1',
    },
  });
  await once(child, 'spawn');
  const stop = () => process.kill(-child.pid);
  try {
    const url = `http://127.0.0.1:${port}`;
    await expect(() => fetch(`${url}/status`)).toPass(PATIENCE);
    const driver = await new Builder()
      .usingServer(url)
      .withCapabilities({
        browserName: 'MiniBrowser',
        'webkitgtk:browserOptions': { binary, args: ['--automation'] },
      })
      .build();
    await driver.manage().window().setRect(WINDOW);
    return { ...throughWebDriver(driver, folder), close: () => driver.quit().finally(stop) };
  } catch (error) {
    stop();
    throw error;
  }
}

export const ENGINES = {
  Chromium: async () => throughPlaywright(await chromium.launch()),
  Firefox: async () =>
    throughPlaywright(
      // This channel drives a stock Firefox, over WebDriver BiDi.
      await firefox.launch({
        channel: 'moz-firefox',
        executablePath: '/usr/bin/firefox-esr',
        args: [],
      }),
    ),
  WebKit: startWebKit,
};
