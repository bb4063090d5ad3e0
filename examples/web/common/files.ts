// Takes the files that a visitor picks or drops, and tells how opening them went.

import { byId, html } from "./dom.js";

/** Files by their paths, which have "/" between their parts. */
export type Files = Map<string, File>;

/** Calls `open` with each set of files. What it throws is shown, and the page goes on. */
export function onFiles(open: (files: Files) => Promise<void>): void {
  for (const button of document.querySelectorAll<HTMLElement>("[data-pick]")) {
    const input = byId<HTMLInputElement>(button.dataset.pick as string);
    button.addEventListener("click", () => input.click());
    input.addEventListener("change", () => {
      const files = [...(input.files ?? [])];
      input.value = ""; // so that a file can be picked again, once it is mended
      const paths = new Map(files.map((file) => [file.webkitRelativePath || file.name, file]));
      if (paths.size > 0) open(paths).catch(showError);
    });
  }
  const openAny = (files: Files) =>
    files.size > 0 ? open(files) : showError("That folder holds no files.");
  addEventListener("dragover", (event) => {
    event.preventDefault();
    document.body.classList.add("dropping");
  });
  addEventListener("dragleave", () => document.body.classList.remove("dropping"));
  addEventListener("drop", (event) => {
    event.preventDefault();
    document.body.classList.remove("dropping");
    const items = [...(event.dataTransfer?.items ?? [])];
    const entries = items.flatMap((item) => item.webkitGetAsEntry() ?? []);
    if (entries.length > 0) filesIn(entries).then(openAny).catch(showError);
  });
}

async function filesIn(entries: FileSystemEntry[], files: Files = new Map()): Promise<Files> {
  for (const entry of entries) {
    if (entry.isFile) {
      const file = new Promise<File>((ok, fail) => (entry as FileSystemFileEntry).file(ok, fail));
      files.set(entry.fullPath.slice(1), await file);
      continue;
    }
    // A folder gives its entries in batches, and then an empty one.
    const reader = (entry as FileSystemDirectoryEntry).createReader();
    const next = () => new Promise<FileSystemEntry[]>((ok, fail) => reader.readEntries(ok, fail));
    for (let batch = await next(); batch.length > 0; batch = await next()) {
      await filesIn(batch, files);
    }
  }
  return files;
}

/** Shows what `action` throws, and lets the page go on. */
export function attempt(action: () => void): void {
  try {
    action();
  } catch (error) {
    showError(error);
  }
}

export function showError(error: unknown): void {
  byId("error").textContent = error instanceof Error ? error.message : String(error);
  byId("error").scrollIntoView({ block: "nearest" });
}

/** Takes the last error away, and lists what was left out of a file or simplified. */
export function showNotes(notes: readonly string[]): void {
  byId("error").textContent = "";
  byId("notes").hidden = notes.length === 0;
  byId("notes").replaceChildren(
    html("summary", {}, `Left out or simplified: ${notes.length}`),
    html("ul", {}, ...notes.slice(0, 100).map((note) => html("li", {}, note))),
  );
}
