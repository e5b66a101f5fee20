// Files in, by picker, drop and paste; and files out.

const picker = document.getElementById("picker");
const DOWNLOAD_LIFE = 60_000; // milliseconds

export function listenForFiles(bridge) {
  async function open(file) {
    if (!file) return;
    // One byte past the limit is enough for the game to refuse the file.
    const start = file.slice(0, bridge.file_limit + 1);
    const contents = await start.arrayBuffer().catch(() => undefined);
    if (contents) bridge.open_file(file.name, contents);
    else bridge.notify(`${file.name} could not be read.`);
  }

  picker.addEventListener("change", async () => {
    await open(picker.files[0]);
    picker.value = ""; // so that the same file can be chosen again
  });
  addEventListener("paste", (event) => open(event.clipboardData.files[0]));
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    if (event.target instanceof HTMLTextAreaElement && !event.dataTransfer.files.length) return;
    event.preventDefault();
    const { files } = event.dataTransfer;
    if (files.length) open(files[0]);
    else bridge.app.paste(event.dataTransfer.getData("text"));
  });
}

export function pickFile() {
  picker.click();
}

/** On an iPhone's home screen, or in a Mac's Dock. */
export const isSafariApp = () => navigator.standalone === true;
const isIphoneApp = () => isSafariApp() && navigator.maxTouchPoints > 0;

/** The contents are text, or Python's bytes. */
export function download(name, contents) {
  const part = contents.toJs?.() ?? contents;
  const type = name.endsWith(".gif") ? "image/gif" : "text/plain";
  const files = [new File([part], name, { type })];
  if (isIphoneApp() && navigator.canShare?.({ files })) share(files);
  else saveFile(name, part);
}

/** An installed app on an iPhone cannot download. Its share sheet has Save to Files. */
async function share(files) {
  try {
    await navigator.share({ files });
  } catch (error) {
    // The sheet opens only just after a tap, and making a GIF takes longer than that.
    if (error.name === "NotAllowedError") offerToShare(files);
  }
}

function offerToShare(files) {
  const dialog = document.getElementById("file-ready");
  const button = dialog.querySelector("button");
  button.textContent = `Save ${files[0].name}`;
  button.onclick = () => share(files);
  dialog.showModal();
}

function saveFile(name, part) {
  const href = URL.createObjectURL(new Blob([part], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_LIFE);
}
