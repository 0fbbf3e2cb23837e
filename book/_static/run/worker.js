// Pyodide, off the page's thread. Each request is answered by "done" or "failed".
/* global importScripts, loadPyodide */

const loading = { what: "", bytes: 0, started: 0, finished: 0 };
const plainFetch = self.fetch.bind(self);
let pyodide, kernel, providers;

function fail(reason) {
  postMessage({ failed: String(reason) });
}

function failedDownload() {
  fail(`the download of ${loading.what} failed. Check your connection`);
}

function progress(change) {
  postMessage({ progress: Object.assign(loading, change) });
}

// Pyodide reports neither its progress nor, for its own binary, a failure. So watch what it fetches.
self.fetch = async (address, options) => {
  progress({ started: loading.started + 1 });
  try {
    const response = await plainFetch(address, options);
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    const reader = response.clone().body.getReader();
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      progress({ bytes: loading.bytes + part.value.length });
    }
    progress({ finished: loading.finished + 1 });
    return response;
  } catch (error) {
    failedDownload();
    throw error;
  }
};

async function start({ python, library, narrow }) {
  progress({ what: "Python" });
  importScripts("ipad.js", `${python}pyodide.js`);
  const [wheel, press, lock] = await Promise.all([
    ...[library, "kernel.zip"].map((address) => fetch(address).then((response) => response.arrayBuffer())),
    fetch(`${python}pyodide-lock.json`).then((response) => response.json()),
    loadPyodide({ indexURL: python }).then((loaded) => { pyodide = loaded; }),
  ]);
  providers = new Map(Object.values(lock.packages).flatMap(({ name, imports }) => imports.map((module) => [module, name])));
  pyodide.unpackArchive(wheel, "wheel");
  pyodide.unpackArchive(press, "zip");
  kernel = pyodide.pyimport("chancepress.browser.page_kernel").Kernel((output) => postMessage({ output: JSON.parse(output) }), narrow);
}

/** Load the packages that provide `modules`. Returns whether any was new. */
async function load(modules) {
  const wanted = new Set(modules.map((module) => providers.get(module)));
  const names = [...wanted].filter((name) => name && !(name in pyodide.loadedPackages));
  if (!names.length) return false;
  progress({ what: names.join(" and "), started: 0, finished: 0 });
  await pyodide.loadPackage(names, { messageCallback() {}, errorCallback: failedDownload });
  return names.every((name) => name in pyodide.loadedPackages);
}

async function run({ id, source, needs }) {
  await load([...source.matchAll(/^\s*(?:import|from)\s+(\w+)/gm)].map((found) => found[1]));
  // The library imports some packages only when it needs them, so a cell may have to start again.
  for (;;) {
    postMessage({ began: true });
    const { error, missing, mutated } = JSON.parse(kernel.run(id, source, needs));
    if (!(await load(missing))) return { error, mutates: mutated };
    if (mutated) return { mutates: true, again: true }; // The first try has left its mark.
  }
}

async function retell({ cells, sources, passages }) {
  for (;;) {
    const found = JSON.parse(kernel.retell(cells, sources, passages));
    if (!(await load(found.missing))) return found.passages ?? [];
  }
}

const REQUESTS = { start, run, retell, names: ({ sources }) => JSON.parse(kernel.names(sources)) };

self.onmessage = async ({ data }) => {
  try {
    postMessage({ done: true, result: await REQUESTS[data.to](data) });
  } catch (error) {
    if (error.name === "NetworkError") failedDownload();
    else fail(error.message ?? error);
  }
};
