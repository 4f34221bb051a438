// A Keeper and a player on phone-sized screens, through WebDriver BiDi. Run by test_firefox.py.

import assert from "node:assert/strict";
import { setTimeout as pause } from "node:timers/promises";
import puppeteer from "puppeteer-core";

const [executablePath, url] = process.argv.slice(2);
const PATIENCE_MS = Number(process.env.DEGOYA_PATIENCE_MS ?? 60_000);
const MYSTERY = `# The Bell

## Questions
- Who rings it? (Complexity: 2)

## Clues
- Chalk dust`;

/** Runs in the page: the last control or paragraph with these words, where it can be used. */
function lookFor(selector, words, mustBeInView) {
  const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
  const found = [...top.querySelectorAll(selector)].findLast(
    (each) => each.checkVisibility() && (each.ariaLabel ?? each.textContent).includes(words),
  );
  if (!found || found.disabled) return null;
  if (!mustBeInView) found.scrollIntoView({ block: "center" });
  const { left, top: y, width, height } = found.getBoundingClientRect();
  const isUncovered = (at) => found.contains(document.elementFromPoint(left + width / 2, at));
  return isUncovered(y + 3) && isUncovered(y + height - 3) ? found : null;
}

const errors = [];

async function arrive(browser, address) {
  const page = await (await browser.createBrowserContext()).newPage();
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (line) => line.type() === "error" && errors.push(line.text()));
  await page.setViewport({ width: 360, height: 640 });
  await page.goto(address);

  async function find(selector, words, mustBeInView = false) {
    await page.bringToFront();
    await page.mouse.move(0, 0);
    for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await pause(50)) {
      const found = await page.evaluateHandle(lookFor, selector, words, mustBeInView);
      if (found.asElement()) return found;
    }
    assert.fail(`No “${words}” in:\n${await page.evaluate(() => document.body.innerText)}`);
  }
  const press = async (words) => (await find("button, label, summary", words)).click();
  return {
    page,
    find,
    press,
    sees: (words, selector = "p:not(.unseen *)") => find(selector, words, true),
    async type(label, text) {
      await (await find("label, textarea[aria-label]", label)).click();
      await page.keyboard.type(text);
    },
    /** Waits for a prompt to be in view, and presses on. */
    async answer(asked, ...presses) {
      await find(".asked", asked, true);
      for (const words of presses) await press(words);
    },
  };
}

async function play(browser) {
  const sam = await arrive(browser, url);
  await sam.type("Your name", "Sam");
  await sam.press("Start as the Keeper");
  await sam.press("Table");
  await sam.press("Invite players");
  const link = await (await sam.find("textarea", "Link")).evaluate((box) => box.value);
  await sam.press("Close");

  const mira = await arrive(browser, link);
  await mira.type("Your name", "Robin");
  for (const words of ["Take a seat", "Make your character"]) await mira.press(words);
  await mira.type("Name", "Mira");
  await mira.press("Save");

  for (const words of ["Prep", "Paste a mystery"]) await sam.press(words);
  await sam.type("Text of the mystery", MYSTERY);
  await sam.page.reload();
  for (const words of ["Paste a mystery", "Preview", "Keep this mystery", "+ Tape"])
    await sam.press(words);
  await sam.type("Title", "Story Hour");
  for (const number of [4, 3, 2]) await sam.press(`Remove: Fragments ${number}`);
  await sam.type("Fragments 1", "A puppet waves.");
  await (await sam.find("select", "Found")).select("found");
  for (const words of ["Save", "Over to you"]) await sam.press(words);
  await sam.answer("a new mystery", "The Bell", "Answer");

  await sam.sees("Free play by Day", "h2");

  // A second click would skip the vote.
  const advance = await (await sam.find("button", "Advance")).clickablePoint();
  await sam.page.mouse.click(advance.x, advance.y, { count: 2, delay: 100 });
  await mira.answer("watch a tape", "Watch a tape");
  await mira.answer("spend the Night", "I said it aloud");
  await sam.answer("Which tape", "Story Hour");
  await sam.answer("Who narrates", "Mira", "Answer");
  await mira.answer("A puppet waves.", "I said it aloud");
  await sam.answer("Frame a scene", "Mira", "Answer");

  for (const words of ["Night Move", "Composure"]) await mira.press(words);
  await mira.sees("to hit");
  await mira.press("Hear what is worse");
  await sam.answer("worse");
  await sam.type("Your words", "It knows your name.");
  await sam.press("Answer");
  await mira.sees("It knows your name.");
  await mira.answer("go on or back down", "Go on");
  for (const person of [sam, mira]) await person.sees("", ".beat:last-child .roll");

  for (const words of ["X-card", "Play the X-card"]) await mira.press(words);
  for (const person of [sam, mira]) {
    await person.sees("The X-card is on the table");
    await person.press("Understood");
  }
  // Most results ask something of the Keeper first.
  if (await sam.page.$(".ask .switch")) await sam.press("The end of the scene");
  const isMiss = await sam.page.$eval(".story .roll", (roll) => roll.textContent.includes("Miss"));
  await sam.answer("End the scene", "End the scene");
  if (isMiss) await sam.press("Go ahead");
  console.log(await (await mira.sees("Day 2", ".day")).evaluate((day) => day.textContent));
  assert.deepEqual(errors, []);
}

const browser = await puppeteer.launch({ browser: "firefox", executablePath });
try {
  await play(browser);
} finally {
  await browser.close();
}
