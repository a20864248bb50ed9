import { setTimeout as sleep } from "node:timers/promises";
import { PATIENCE_MS } from "./code-server.mjs";

/** How long one try waits for a hover or a menu that the editor may have dropped while it was still starting. */
const TRY = { timeout: 8000 };

let patience = PATIENCE_MS;

/** Tries until the attempt no longer throws. */
export async function eventually(attempt) {
  for (const deadline = Date.now() + patience; ; await sleep(250)) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() < deadline) continue;
      // The run has failed, and the later steps need not make it long.
      patience = PATIENCE_MS / 6;
      throw error;
    }
  }
}

/** What a user does in VS Code, with the mouse and the keyboard. */
export function workbenchOf(page) {
  const editor = page.locator(".editor-instance .monaco-editor").first();
  const textOf = async (locator) => (await locator.allInnerTexts()).join("\n").replaceAll("\u00a0", " ");

  /** The middle of the last token that holds the text. */
  async function pointAt(text) {
    await page.keyboard.press("Escape");
    await page.mouse.move(0, 0);
    const box = await editor.locator(".view-line > span > span", { hasText: text }).last().boundingBox(TRY);
    await page.mouse.move(box.x + box.width / 2, box.y + box.height / 2, { steps: 4 });
  }

  async function click(text) {
    await pointAt(text);
    await page.mouse.down();
    await page.mouse.up();
  }

  async function shownBy(keys, text, widget) {
    await click(text);
    await page.keyboard.press(keys);
    await widget.first().waitFor(TRY);
  }

  return {
    async open(address, folder, file) {
      await page.goto(`${address}/?folder=${encodeURIComponent(folder)}`);
      await page.getByRole("treeitem", { name: file }).click();
      await editor.locator(".view-line").first().waitFor();
    },
    text: () => textOf(editor.locator(".view-line")),
    squiggles: () => editor.locator(".squiggly-error").count(),
    /** The problems in the hover, and all of its text. */
    async hover(text) {
      await pointAt(text);
      const hover = page.locator(".monaco-hover:visible", { has: page.locator(".hover-row") });
      await hover.first().waitFor(TRY);
      return { markers: await hover.locator(".marker").allInnerTexts(), text: await textOf(hover) };
    },
    async quickFix(text, title) {
      const row = page.locator(".action-widget .monaco-list-row", { hasText: title });
      await shownBy("Control+.", text, row);
      // The menu ignores clicks until the mouse has moved.
      return async () => {
        const box = await row.boundingBox(TRY);
        await page.mouse.move(box.x + 40, box.y + box.height / 2, { steps: 4 });
        await row.click(TRY);
      };
    },
    async suggestions(text) {
      const rows = page.locator(".suggest-widget.visible .monaco-list-row");
      await shownBy("Control+Space", text, rows);
      return textOf(rows);
    },
    async rename(text, newName) {
      const input = page.locator(".rename-box input:visible");
      await shownBy("F2", text, input);
      await input.fill(newName, TRY);
      await page.keyboard.press("Enter");
    },
  };
}
