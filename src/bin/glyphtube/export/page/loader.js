const page = document.body;
const canvas = document.getElementById("screen");

// Winit's plain focus() would scroll a page that embeds this one.
for (const element of [canvas, document.getElementById("typing")]) {
  element.focus = () => HTMLElement.prototype.focus.call(element, { preventScroll: true });
}
// Winit takes every key, but those with Cmd are the browser's.
addEventListener("keydown", (event) => {
  if (event.metaKey) event.stopPropagation();
}, { capture: true });
document.getElementById("again").onclick = () => location.reload();

// The first message stays, since it names the cause.
function stop(message) {
  if (page.classList.contains("stopped")) return;
  document.getElementById("message").textContent = message;
  page.classList.add("stopped");
}
// A stack overflow or a lack of memory stops the game with no panic.
addEventListener("error", ({ error }) => {
  if (error instanceof WebAssembly.RuntimeError || error instanceof RangeError) {
    stop(`The game has crashed: ${error.message}`);
  }
});

function unpack(id) {
  const text = atob(document.getElementById(id).textContent);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return new Response(new Response(bytes).body.pipeThrough(new DecompressionStream("gzip")));
}

try {
  const [bindings, module] = await Promise.all([unpack("bindings").text(), unpack("module").arrayBuffer()]);
  page.append(Object.assign(document.createElement("script"), { textContent: bindings }));
  const game = await wasm_bindgen({ module_or_path: module });
  wasm_bindgen.showPanics();
  game.main(0, 0);
  if (!page.classList.contains("started")) stop("The game's main function returned before it ran the game.");
} catch (error) {
  stop(`The game cannot start in this browser: ${error.message}`);
}
