// In JupyterLite, tabs that share a notebook follow each other. If both have changed it, the other tab's
// version is kept as a copy. JupyterLab's own answer is a dialog in which one key overwrites her work.
// And a kernel that dies says so at its cell, and is started again.
import { tooDeep } from "./too-deep.js";

const EVERY = 1000; // milliseconds
const known = new WeakMap(); // For each open document, what to do at each look.

const textOf = (content) => (content?.cells ? JSON.stringify(content.cells.map(({ source }) => [source].flat().join(""))) : content);

function watch(app, context) {
  const { contents } = app.serviceManager;
  const mine = () => textOf(context.model.cells ? context.model.sharedModel : context.model.toString());
  const stored = () => contents.get(context.path, { content: true });
  const save = contents.save.bind(contents);
  let base = mine(); // Its text when this tab last read or saved it.
  let saving;
  context.saveState.connect((_, state) => {
    if (state === "started") saving = mine();
    if (state === "completed") base = saving;
  });
  context._raiseConflict = async (_, options) => {
    const theirs = await stored();
    if (![base, mine()].includes(textOf(theirs.content))) {
      if (mine() === base) throw Object.assign(new Error("It is about to be opened again"), { name: "ModalCancelError" });
      const time = new Date().toISOString().slice(0, 19).replace(/[T:]/g, "-");
      const path = context.path.replace(/(\.[^./]*)?$/, ` (other tab ${time})$&`);
      await save(path, { ...theirs, path, name: path.split("/").pop() });
      app.commands.execute("apputils:notify", { message: `Another tab changed this too. Its version is kept as ${path}`, type: "warning", options: { autoClose: false } });
    }
    return save(context.path, options);
  };
  return async () => {
    if (mine() !== base) return context.save(); // JupyterLab's autosave stops for good after a reload from disk.
    const { content, last_modified: when } = await stored();
    if (when === context.contentsModel.last_modified || textOf(content) === base || mine() !== base) return undefined;
    const { path } = context;
    for (const widget of [...app.shell.widgets("main")]) if (widget.context === context) widget.dispose();
    context.dispose();
    return app.commands.execute("docmanager:open", { path });
  };
}

async function look() {
  const app = window.jupyterapp;
  for (const { context } of [...app?.shell.widgets("main") ?? []]) {
    if (!context?.isReady || context.isDisposed || !(context.model.cells || context.contentsModel.format === "text")) continue;
    if (!known.has(context)) known.set(context, watch(app, context));
    await known.get(context)().catch(() => {}); // A file that has gone, or a save that failed, is for JupyterLab to report.
  }
}

/** `client` names the notebook's connection to the kernel whose Python has `died`. */
async function recover({ died, client }) {
  const panel = [...window.jupyterapp.shell.widgets("main")].find(({ sessionContext }) => sessionContext?.session?.kernel?.clientId === client);
  const cell = panel?.content?.widgets.find(({ model }) => model.executionState === "running");
  const error = tooDeep(died) ?? { output_type: "error", ename: "SystemError", evalue: died, traceback: [`Python could not go on: ${died}`] };
  cell?.model.outputs.add({ ...error, traceback: [...error.traceback, "Python has been restarted, so run the earlier cells again."] });
  await panel?.sessionContext.restartKernel();
}

window.Worker = class extends Worker {
  constructor(...given) {
    super(...given);
    this.addEventListener("message", ({ data }) => data?.died && recover(data));
  }
};

navigator.storage?.persist?.();
for (;;) {
  await look();
  await new Promise((done) => setTimeout(done, EVERY));
}
