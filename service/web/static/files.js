/** Calls `take` with the files that are dropped on `zone` or chosen in its inputs, each as {path, file}. */
export function acceptFiles(zone, take) {
  zone.addEventListener("dragover", (event) => zone.classList.toggle("dragged-over", holdsFiles(event)));
  zone.addEventListener("dragleave", () => zone.classList.remove("dragged-over"));
  zone.addEventListener("drop", async (event) => {
    zone.classList.remove("dragged-over");
    const items = [...event.dataTransfer.items].filter((item) => item.kind === "file");
    const found = await Promise.all(items.map((item) => filesIn(item.webkitGetAsEntry(), item.getAsFile())));
    if (items.length) take(found.flat());
  });
  for (const input of zone.querySelectorAll("[type=file]")) {
    input.addEventListener("change", () => {
      const files = [...input.files].map((file) => ({ path: file.webkitRelativePath || file.name, file }));
      // Choosing the same files again must count as a change.
      input.value = "";
      take(files);
    });
  }
}

export const describe = (files) => files[0].path + (files.length > 1 ? ` and ${files.length - 1} more` : "");

export function formOf(files, fields = {}) {
  const form = new FormData();
  for (const { path, file } of files) form.append("files", file, path);
  for (const [name, value] of Object.entries(fields)) {
    for (const each of [value].flat()) form.append(name, typeof each === "object" ? JSON.stringify(each) : each);
  }
  return form;
}

async function filesIn(entry, file) {
  if (!entry) return [{ path: file.name, file }];
  if (entry.isFile) return [{ path: entry.fullPath.slice(1), file: await new Promise(entry.file.bind(entry)) }];
  const [reader, entries] = [entry.createReader(), []];
  // A reader gives a folder in batches, and an empty one at the end.
  for (let batch; (batch = await new Promise(reader.readEntries.bind(reader))).length; ) entries.push(...batch);
  return (await Promise.all(entries.map((each) => filesIn(each)))).flat();
}

const holdsFiles = (event) => event.dataTransfer.types.includes("Files");

// The browser would otherwise leave the page to show a dropped file.
for (const type of ["dragover", "drop"]) addEventListener(type, (event) => holdsFiles(event) && event.preventDefault());
