// Pyodide, off the page's thread. Each request is answered by "done" or "failed".
/* global importScripts, loadPyodide */

const loading = { what: "", bytes: 0, started: 0, finished: 0 };
const plainFetch = self.fetch.bind(self);
const early = new Map(); // Responses fetched ahead of need, by address.
const asked = new Set();
let pyodide, kernel, providers, onRuntime;
const runtimeFetched = new Promise((done) => { onRuntime = done; });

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
  asked.add(String(address));
  progress({ started: loading.started + 1 });
  try {
    const response = await early.get(String(address)) || await plainFetch(address, options);
    early.delete(String(address));
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    const reader = response.clone().body.getReader();
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      progress({ bytes: loading.bytes + part.value.length });
    }
    progress({ finished: loading.finished + 1 });
    if (String(address).endsWith(".wasm")) onRuntime();
    return response;
  } catch (error) {
    failedDownload();
    throw error;
  }
};

/** Fetch packages and what they depend on, one file at a time, so that the first needed come first. */
async function fetchAhead(python, packages, names) {
  const withNeeds = (name) => (packages[name] ? [...packages[name].depends.flatMap(withNeeds), packages[name]] : []);
  for (const { file_name: file, sha256 } of new Set(names.flatMap(withNeeds))) {
    if (asked.has(python + file)) continue;
    const integrity = `sha256-${btoa(String.fromCharCode(...sha256.match(/../g).map((byte) => parseInt(byte, 16))))}`;
    early.set(python + file, plainFetch(python + file, { integrity }).catch(() => null));
    await early.get(python + file);
  }
}

async function start({ python, library, ahead, narrow }) {
  progress({ what: "Python" });
  importScripts("ipad.js", `${python}pyodide.js`);
  const listing = fetch(`${python}pyodide-lock.json`).then((response) => response.json());
  Promise.all([listing, runtimeFetched]).then(([{ packages }]) => fetchAhead(python, packages, ahead), () => {});
  const [wheel, press, lock] = await Promise.all([
    ...[library, "kernel.zip"].map((address) => fetch(address).then((response) => response.arrayBuffer())),
    listing,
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

self.onmessage = async ({ data }) => {
  try {
    postMessage({ done: true, result: await (data.python ? start(data) : data.passages ? retell(data) : run(data)) });
  } catch (error) {
    if (error.name === "NetworkError") failedDownload();
    else fail(error.message ?? error);
  }
};
