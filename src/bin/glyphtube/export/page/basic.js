// Hands BASIC the page's own listing, and whatever is dropped or pasted.
{
  const KEPT = "glyphtube/dropped-listing";
  const embedded = JSON.parse(document.getElementById("listing").textContent);
  const files = [];
  const pastes = [];
  let taken;

  try {
    const kept = sessionStorage.getItem(KEPT);
    sessionStorage.removeItem(KEPT);
    if (kept) files.push(JSON.parse(kept));
  } catch {
    // A sandboxed frame has no storage.
  }
  if (embedded && files.length === 0) {
    files.push({ name: embedded.name, bytes: new TextEncoder().encode(embedded.text) });
  }

  globalThis.basicHost = {
    takeFile: () => (taken = files.shift()),
    takePaste: () => pastes.shift(),
    started() {
      if (embedded) document.title = embedded.name.replace(/\.bas$/i, "");
    },
    // Loads the page again with the file that was last taken. It throws if that can't be kept.
    reopen() {
      sessionStorage.setItem(KEPT, JSON.stringify({ name: taken.name, bytes: [...taken.bytes] }));
      location.reload();
      return true;
    },
  };

  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", async (event) => {
    event.preventDefault();
    const [file] = event.dataTransfer.files;
    if (!file) {
      pastes.push(event.dataTransfer.getData("text"));
      return;
    }
    // This is enough of a huge file for it to be refused.
    const start = await file.slice(0, 8 << 20).arrayBuffer();
    files.push({ name: file.name, bytes: new Uint8Array(start) });
  });
  addEventListener("paste", (event) => {
    event.preventDefault();
    pastes.push(event.clipboardData.getData("text"));
  });
  // Winit would take Ctrl+V for itself, and the browser would not paste.
  addEventListener("keydown", (event) => {
    if (event.ctrlKey && event.key === "v") event.stopPropagation();
  }, { capture: true });
}
